#include "games/words/desk.h"

#include "games/words/word.h"
#include "gfx/draw.h"
#include "gfx/still.h"
#include "gfx/text.h"

static const float PLANK_HEIGHT = 120, GRAIN_WIDTH = 300;

void desk_draw_wood(void)
{
    Rect view = draw_visible();
    Cells cells = cells_visible(GRAIN_WIDTH, PLANK_HEIGHT);
    for (int row = cells.top; row <= cells.bottom; row++) {
        Rect plank = {view.x, (float)row * PLANK_HEIGHT, view.w, PLANK_HEIGHT};
        Colour wood = colour_mix(RGB(0x6A3C20), RGB(0x7C4826), noise(row, 3));
        shape_gradient(plank, wood, colour_mix(wood, RGB(0x2A140C), 0.16F));
        shape_rect(cut_top(&plank, 2, 0), RGB(0x42220F));
        shape_rect(cut_top(&plank, 1.5F, 0), colour_fade(DESK_CREAM, 0.08F));
        for (int column = cells.left; column <= cells.right; column++)
            DRAW_SPRITE(SPRITE_WORDS_WOOD_GRAIN,
                        {((float)column + noise(row, 5)) * GRAIN_WIDTH, plank.y + mix(24, 92, noise(column, row))},
                        .stretch = {noise(row, column) < 0.5F ? -1.0F : 1.0F, 1},
                        .tint = colour_fade(RGB(0x2A140C), 0.3F));
    }
}

static void paint_backdrop(const void *look)
{
    const Colour *shade = look;
    desk_draw_wood();
    shape_gradient(draw_visible(), colour_fade(*shade, 0.85F), colour_fade(*shade, 0.2F));
}

void desk_draw_backdrop(void)
{
    const Colour shade = RGB(0x1A0C08);
    DRAW_STILL(paint_backdrop, shade);
}

void desk_draw_paper(Rect rect)
{
    shape_round(rect_move(rect, 3, 7), 12, colour_fade(RGB(0x1A0C06), 0.5F));
    shape_round(rect_move(rect, 2, 4), 12, RGB(0xC8A468));
    shape_round_gradient(rect, 12, RGB(0xEED6A0), RGB(0xFDF0CC));
}

void desk_draw_hollow(Rect rect)
{
    shape_round(rect, 14, RGB(0x6E4426));
    shape_round(rect_inset(rect, 1.5F, 1.5F), 12.5F, RGB(0x2C1710));
}

void desk_draw_tile(uint16_t letter, Rect rect, bool used, float zoom)
{
    float size = zoom != 0 ? zoom : 1;
    sprite_fit(used ? SPRITE_WORDS_TILE_USED : SPRITE_WORDS_TILE,
               rect_around(rect_centre(rect), rect.w * size, rect.h * size), WHITE);
    DRAW_TEXT(letter_capital(letter).text, rect_move(rect, 0, rect.w * (used ? 0.04F : -0.06F)), rect.w * 0.58F,
              used ? RGB(0xE2C08E) : DESK_INK, ALIGN_CENTRE, .bold = true, .fixed = true,
              .zoom = zoom == 1 ? 0 : zoom);
}

void desk_draw_lamp(Vec centre, float scale)
{
    sprite_glow(vec_move(centre, 0, -30 * scale), 330 * scale, colour_fade(RGB(0xFFB850), 0.5F));
    DRAW_SPRITE(SPRITE_WORDS_LAMP, centre, scale);
}
