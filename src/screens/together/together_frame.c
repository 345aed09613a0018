#include "screens/together/together_frame.h"

#include "screens/common/card_face.h"
#include "screens/common/menu_frame.h"
#include "screens/common/screen_sounds.h"
#include "screens/common/screen_stack.h"
#include "session/current_cup.h"

Rect together_draw_frame(Rect *header)
{
    return menu_frame_draw(TOGETHER_BACK, header);
}

Rect together_draw_tabs(int chosen)
{
    Rect header, rest = together_draw_frame(&header);
    const char *names[] = {tr("pair.title"), tr("cup.title")};
    choice_draw(TOGETHER_PAIR, cut_right(&header, lesser(header.w, by_shape(420, 280, 420)), 8), names,
                COUNT_OF(names), chosen - TOGETHER_PAIR);
    if (header.w > 180) {
        sprite_fit(SPRITE_TOGETHER, cut_left(&header, header.h, 10), WHITE);
        DRAW_TEXT(tr("home.together"), header, by_shape(32, 24, 24), COLOUR_TEXT, .bold = true);
    }
    return rest;
}

void together_press(int widget)
{
    screen_sound(widget == TOGETHER_BACK ? "back" : "press");
    if (widget == TOGETHER_BACK)
        screen_fade_to(SCREEN_HOME);
    else if (widget == TOGETHER_PAIR)
        screen_show(SCREEN_JOIN);
    else
        screen_show(current_cup()->has_started ? SCREEN_CUP : SCREEN_CUP_SETUP);
}

typedef struct {
    const GameLook *game;
    Vec size;
    int64_t behind; /* a Colour */
} Cover;

static void paint_cover(const void *look)
{
    const Cover *cover = look;
    Rect rect = {0, 0, cover->size.x, cover->size.y};
    card_paint_cover(cover->game, rect, 10, (Colour)cover->behind);
}

void together_draw_cover(Rect rect, const GameLook *game, Colour behind)
{
    Cover cover = {.game = game, .size = {rect.w, rect.h}, .behind = behind};
    DRAW_CARD_FACE(rect, 0, paint_cover, cover);
}
