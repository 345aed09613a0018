#include "games/catcher/bar_view.h"

#include "engine/thumb_buttons.h"
#include "ui/widgets.h"

static const float BAR_SCALE = CATCHER_BAR_WIDTH / 152.0F;
static const float BLINKS_A_SECOND = 2.5F;

const Binding catcher_controls[CATCHER_SIDES] = {
    {"left", CATCHER_LEFT, {SCAN_F, SCAN_LEFT}, PAD_LEFT_BUMPER},
    {"right", CATCHER_RIGHT, {SCAN_J, SCAN_RIGHT}, PAD_RIGHT_BUMPER},
};

const CatcherLook catcher_looks[CATCHER_COLOURS + 1] = {
    [CATCHER_HEART] = {SPRITE_CATCHER_BALL_HEART, SPRITE_CATCHER_BAR_HEART, RGB(0xFF6FA5)},
    [CATCHER_STAR] = {SPRITE_CATCHER_BALL_STAR, SPRITE_CATCHER_BAR_STAR, RGB(0xFFD35C)},
    [CATCHER_TRIANGLE] = {SPRITE_CATCHER_BALL_TRIANGLE, SPRITE_CATCHER_BAR_TRIANGLE, RGB(0x4BE3A0)},
    [CATCHER_SQUARE] = {SPRITE_CATCHER_BALL_SQUARE, SPRITE_CATCHER_BAR_SQUARE, RGB(0x5CB4FF)},
    [CATCHER_MOON] = {SPRITE_CATCHER_BALL_MOON, SPRITE_CATCHER_BAR_MOON, RGB(0xB68CFF)},
    [CATCHER_WHITE] = {SPRITE_CATCHER_BALL_WHITE, SPRITE_NONE, RGB(0xF4F2FF)},
};

Vec catcher_cannon_place(int side)
{
    return (Vec){side == 0 ? CATCHER_WIDTH - 46 : 46, 50};
}

void catcher_draw_cannon(const Scene *scene, int side, float recoil)
{
    float facing = side == 0 ? -1 : 1;
    Vec at = vec_move(catcher_cannon_place(side), 0, 3 * wave(scene->seconds * 0.3F + (float)side * 0.4F));
    DRAW_SPRITE(SPRITE_CATCHER_CANNON, vec_move(at, facing * (10 - 9 * recoil), 0), 0.85F,
                {1 + 0.2F * recoil, 1 - 0.15F * recoil}, facing * TURN * 0.26F);
    DRAW_SPRITE(SPRITE_CATCHER_CLOUD_PAL, vec_move(at, -facing * 3 * recoil, 24), 0.62F, {facing, 1});
}

void catcher_draw_next_symbol(Vec at, CatcherColour colour, float left)
{
    shape_disc(at, 21, colour_fade(COLOUR_INK, 0.7F));
    shape_arc((Arc){at, 21, 0, TURN * clamp(left, 0.01F, 1)}, 3.5F, WHITE);
    DRAW_SPRITE(catcher_looks[colour].ball, at, 0.66F);
    DRAW_SPRITE(SPRITE_CHEVRON, vec_move(at, 0, 27), 0.5F, .angle = TURN / 4);
}

void catcher_draw_bar(const Scene *scene, const CatcherBar *bar, int side, int32_t change_ticks)
{
    const CatcherLook *look = &catcher_looks[bar->colour];
    float armed = bar->armed ? 1 - scene_afterglow(scene, bar->armed_tick - 1, 4)
                             : scene_afterglow(scene, bar->released_tick, 6);
    float hurt = scene_afterglow(scene, int_max(bar->missed_tick, bar->wrong_tick), 18),
          changed = scene_afterglow(scene, bar->changed_tick, 14);
    Vec rest = vec_move(from_point(catcher_bar_place(side)), 0, 14);
    Vec centre = vec_move(rest, 5 * hurt * wave(scene->seconds * 14),
                          6 * (1 - armed) + 7 * scene_afterglow(scene, bar->caught_tick, 10));

    DRAW_SPRITE(SPRITE_CATCHER_STAND, vec_move(rest, 0, 53), BAR_SCALE);
    /* Armed, it rises, brightens and gains a halo, so that no one needs its colour to tell. */
    if (armed > 0) {
        DRAW_SPRITE(SPRITE_GLOW, centre, .stretch = {4, 2.4F}, .tint = colour_fade(look->colour, 0.8F * armed));
        shape_gradient((Rect){centre.x - 64, centre.y - 74, 128, 66}, colour_fade(look->colour, 0),
                       colour_fade(look->colour, 0.4F * armed));
        shape_round(rect_around(centre, CATCHER_BAR_WIDTH + 10, 34), 17, colour_fade(WHITE, armed));
        shape_disc(centre, 27, colour_fade(WHITE, armed));
    }
    float blink =
        change_ticks > 0 ? 0.5F - 0.5F * wave((float)change_ticks / TICKS_PER_SECOND * BLINKS_A_SECOND) : 0;
    DRAW_SPRITE(look->bar, centre, BAR_SCALE, {1, 1 + 0.3F * changed},
                .tint = colour_mix(colour_mix(RGB(0xC4BEDC), WHITE, armed), RGB(0x5A5480), 0.8F * blink));
    if (input_state.using != USING_TOUCH) {
        Rect cap = rect_around(vec_move(rest, 0, 60), 34, 32);
        shape_round(cap, 8, bar->armed ? COLOUR_TEXT : COLOUR_RAISED);
        DRAW_TEXT(binding_key_name(&catcher_controls[side]), cap, 17, bar->armed ? COLOUR_INK : COLOUR_TEXT,
                  ALIGN_CENTRE, .bold = true);
    }
}

void catcher_draw_thumb_buttons(Rect field, const CatcherBar bars[CATCHER_SIDES], const char *left,
                                const char *right)
{
    ThumbButton pads[CATCHER_SIDES];
    for (int side = 0; side < CATCHER_SIDES; side++) {
        const CatcherLook *look = &catcher_looks[bars[side].colour];
        pads[side] = (ThumbButton){side == 0 ? left : right, look->ball, 0, look->colour, bars[side].armed};
    }
    thumb_buttons_draw(field, pads);
}
