/* Catcher as the arcade sees it: its controls, its HUD and its parts. */
#include "engine/thumb_buttons.h"
#include "games/catcher/judge.h"
#include "games/catcher/view.h"
#include "ui/widgets.h"

static const Binding controls[] = {
    {"left", CATCHER_LEFT, {SCAN_F, SCAN_LEFT}, PAD_LEFT_BUMPER},
    {"right", CATCHER_RIGHT, {SCAN_J, SCAN_RIGHT}, PAD_RIGHT_BUMPER},
};

static void steer(const Hands *hands, const void *state, Input *input)
{
    (void)state;
    for (int i = 0; i < hands->touch_count; i++) {
        Touch touch = hands->touches[i];
        if (touch.button == POINTER_FINGER)
            input->buttons |= CATCHER_LEFT << thumb_side(touch, CATCHER_WIDTH);
        else if (touch.button != POINTER_MIDDLE)
            input->buttons |= touch.button == POINTER_LEFT ? CATCHER_LEFT : CATCHER_RIGHT;
    }
}

const char *catcher_key_name(int side)
{
    return binding_key_name(&controls[side]);
}

static Label prompt(const Catcher *game)
{
    if (game->caught >= 3)
        return label("%s", game->caught < 7 ? tr("catcher.prompt.let_go") : "");
    if (input_state.using == USING_TOUCH)
        return label("%s", tr("catcher.prompt.touch"));
    return tr_fill("catcher.prompt.keys", catcher_key_name(0), catcher_key_name(1));
}

static void hud(const void *state, Hud *hud)
{
    const Catcher *game = state;
    hud->life = (Gauge){tr("hud.lives"), game->lives, int_max(game->lives, game->level.lives), SPRITE_HEART,
                        SPRITE_HEART_EMPTY};
    hud->progress = game->level.goal > 0 ? (Gauge){tr("catcher.stat.caught"), game->caught, game->level.goal}
                                         : (Gauge){tr("catcher.hud.streak"), game->streak};
    hud->multiplier = catcher_multiplier(game);
    hud->prompt = prompt(game);
    hud->prompt_high = true;
}

typedef struct {
    Rect panel;
    Sprite balls[CATCHER_COLOURS];
} ColourCard;

static void paint_colour_card(const void *look)
{
    const ColourCard *card = look;
    Rect rest = rect_inset(card->panel, 18, 14);
    panel_draw(card->panel);
    caption_draw(tr("catcher.hud.match"), cut_top(&rest, 18, 10), COLOUR_MUTED, ALIGN_LEFT);
    for (int i = 0; i < CATCHER_COLOURS; i++)
        sprite_fit(card->balls[i], rect_column(rest, i, CATCHER_COLOURS, 2), WHITE);
}

static void draw_colours_in_play(const Catcher *game, Rect room)
{
    ColourCard card = {.panel = cut_top(&room, 90, 0)};
    for (int i = 0; i < game->level.colours; i++)
        card.balls[i] = catcher_looks[game->palette[i]].ball;
    DRAW_STILL(paint_colour_card, card);
}

static void draw_overlay(const Scene *scene, const Overlay *overlay)
{
    const Catcher *game = scene->state;
    ThumbButton pads[CATCHER_SIDES];
    for (int side = 0; side < CATCHER_SIDES; side++) {
        const CatcherLook *look = &catcher_looks[game->bars[side].colour];
        pads[side] = (ThumbButton){tr(side == 0 ? "play.hold_left" : "play.hold_right"), look->ball, 0,
                                   look->colour, game->bars[side].armed};
    }
    thumb_buttons_draw(overlay->field, pads);
    if (display.shape == SHAPE_WIDE)
        draw_colours_in_play(game, overlay->card);
}

static const Sprite tip_pictures[] = {SPRITE_CATCHER_BALL_HEART,   SPRITE_CATCHER_BALL_SQUARE,
                                      SPRITE_CATCHER_BAR_STAR,     SPRITE_CATCHER_BALL_MEGA,
                                      SPRITE_CATCHER_BALL_SHIFTER, SPRITE_CATCHER_BALL_LIFE};

const Game catcher_game = {
    .rules = &catcher_rules,
    .look =
        {
            .id = "catcher",
            .accent = CATCHER_ACCENT,
            .icon = SPRITE_CATCHER_BALL_MEGA,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .draw_cover = catcher_draw_cover,
            .map = {catcher_draw_map_ground, catcher_draw_map_props, RGB(0xCDBDF5), RGB(0xD6468E),
                    .draw_motion = catcher_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_CHECK, SPRITE_ICON_BOLT, SPRITE_ICON_TARGET},
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .space_starts = true,
    .steer = steer,
    .draw = catcher_draw,
    .react = catcher_react,
    .hud = hud,
    .draw_overlay = draw_overlay,
};
