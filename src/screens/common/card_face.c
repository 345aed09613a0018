#include "screens/common/card_face.h"

void card_face_draw(Rect rect, float spill, const Still *still)
{
    draw_push();
    draw_clip(rect_inset(rect, -spill, -spill));
    draw_move(rect_at(rect, 0, 0));
    still_draw(still);
    draw_pop();
}

void card_paint_cover(const GameLook *game, Rect rect, float radius, Colour behind)
{
    draw_push();
    draw_clip(rect);
    game->draw_cover(rect, false);
    draw_pop();
    shape_round_mask(rect, radius, behind);
}
