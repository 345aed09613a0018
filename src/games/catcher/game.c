/* Catcher as the arcade sees it: its controls, its HUD and its parts. */
#include "engine/thumb_buttons.h"
#include "games/catcher/concert/hud.h"
#include "games/catcher/concert/music.h"
#include "games/catcher/concert/reactions.h"
#include "games/catcher/concert/timing_chart.h"
#include "games/catcher/concert/view.h"
#include "games/catcher/concert/worlds.h"
#include "games/catcher/judge.h"
#include "games/catcher/view.h"
#include "ui/widgets.h"

static void steer(const Hands *hands, const void *state, Input *input)
{
    if (is_concert(state))
        input->aim = (int16_t)hands->lag_ticks; /* so that a replay carries it */
    for (int i = 0; i < hands->touch_count; i++) {
        Touch touch = hands->touches[i];
        if (touch.button == POINTER_FINGER)
            input->buttons |= CATCHER_LEFT << thumb_side(hands, touch);
        else if (touch.button != POINTER_MIDDLE)
            input->buttons |= touch.button == POINTER_LEFT ? CATCHER_LEFT : CATCHER_RIGHT;
    }
}

static Label prompt(const Catcher *game)
{
    if (game->caught >= 3)
        return label_of(game->caught < 7 ? tr("catcher.prompt.let_go") : "");
    if (input_state.using == USING_TOUCH)
        return label_of(tr("catcher.prompt.touch"));
    return tr_fill("catcher.prompt.keys", binding_key_name(&catcher_controls[0]),
                   binding_key_name(&catcher_controls[1]));
}

static void hud(const void *state, Hud *hud)
{
    if (is_concert(state)) {
        concert_fill_hud(state, hud);
        return;
    }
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
    if (is_concert(scene->state)) {
        concert_draw_overlay(scene, overlay);
        return;
    }
    const Catcher *game = scene->state;
    catcher_draw_thumb_buttons(overlay->field, game->bars, tr("play.hold_left"), tr("play.hold_right"));
    if (display.shape == SHAPE_WIDE)
        draw_colours_in_play(game, overlay->card);
}

static void draw(const Scene *scene)
{
    (is_concert(scene->state) ? concert_draw : catcher_draw)(scene);
}

static void react(const void *state, Event event)
{
    (is_concert(state) ? concert_react : catcher_react)(state, event);
}

static const Sprite tip_pictures[] = {SPRITE_CATCHER_BALL_HEART,   SPRITE_CATCHER_BALL_SQUARE,
                                      SPRITE_CATCHER_BAR_STAR,     SPRITE_CATCHER_BALL_MEGA,
                                      SPRITE_CATCHER_BALL_SHIFTER, SPRITE_CATCHER_BALL_LIFE};

extern const struct PairPlay catcher_pair;

const Game catcher_game = {
    .rules = &catcher_rules,
    .look =
        {
            .id = "catcher",
            .accent = CATCHER_ACCENT,
            .icon = SPRITE_CATCHER_BALL_MEGA,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .adventure = &concert_adventure,
            .draw_cover = catcher_draw_cover,
            .map = {catcher_draw_map_ground, catcher_draw_map_props, RGB(0xCDBDF5), RGB(0xD6468E),
                    .draw_motion = catcher_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_CHECK, SPRITE_ICON_BOLT, SPRITE_ICON_TARGET},
    .controls = catcher_controls,
    .control_count = COUNT_OF(catcher_controls),
    .space_starts = true,
    .steer = steer,
    .pair = &catcher_pair,
    .life_key = "lives",
    .draw = draw,
    .react = react,
    .hud = hud,
    .draw_overlay = draw_overlay,
    .cue_song = concert_cue_song,
    .sound_row = concert_sound_row,
    .draw_timing = concert_draw_timing,
};
