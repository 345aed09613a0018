/* Turret as the arcade sees it: its controls, its HUD and its parts. */
#include "games/turret/controls.h"
#include "games/turret/score.h"
#include "games/turret/siege/hud.h"
#include "games/turret/siege/reactions.h"
#include "games/turret/siege/view.h"
#include "games/turret/siege/worlds.h"
#include "games/turret/view.h"
#include "ui/strings.h"

static void point(Input *input, Vec direction)
{
    input->buttons |= TURRET_POINT;
    input->aim = (int16_t)(lroundf(vec_angle(direction) / TURN * ANGLE_STEPS + ANGLE_STEPS) % ANGLE_STEPS);
}

static void steer(const Hands *hands, const void *state, Input *input)
{
    for (int pad = 0; pad < PADS_MAX; pad++) {
        if (vec_length(hands->sticks[pad]) > 0)
            point(input, hands->sticks[pad]);
    }
    /* The latest touch aims. In a stage, the right mouse button is the shockwave's. */
    for (const Touch *touch = hands->touches; touch < hands->touches + hands->touch_count; touch++) {
        if (touch->button == POINTER_RIGHT && turret_is_siege(state))
            input->buttons |= SIEGE_SHOCKWAVE;
        else
            point(input, vec_sub(touch->at, TURRET_CENTRE));
    }
}

static Label prompt(const Turret *game)
{
    if (game->kills > 0)
        return label_of(game->kills < 3 ? tr("turret.prompt.patience") : "");
    return turret_aiming_prompt();
}

static void hud(const void *state, Hud *hud)
{
    if (turret_is_siege(state)) {
        siege_fill_hud(state, hud);
        return;
    }
    const Turret *game = state;
    hud->life = (Gauge){tr("turret.hud.health"), game->health, game->full_health, SPRITE_HEART};
    hud->progress = (Gauge){tr("turret.hud.wave"), int_max(game->wave, 1), game->level.waves};
    hud->multiplier = turret_multiplier(game);
    hud->prompt = prompt(game);
}

static void draw(const Scene *scene)
{
    if (turret_is_siege(scene->state))
        siege_draw(scene);
    else
        turret_draw(scene);
}

static void react(const void *state, Event event)
{
    if (turret_is_siege(state))
        siege_react(state, event);
    else
        turret_react(state, event);
}

static void draw_overlay(const Scene *scene, const Overlay *overlay)
{
    if (turret_is_siege(scene->state))
        siege_draw_overlay(scene, overlay);
    else
        turret_draw_overlay(scene, overlay);
}

static const Sprite tip_pictures[] = {SPRITE_TURRET_ICON, SPRITE_TURRET_CRAWLER,      SPRITE_TURRET_SHIELDED,
                                      SPRITE_BOLT,        SPRITE_TURRET_UPGRADE_FIRE, SPRITE_TURRET_BOSS};

extern const struct PairPlay turret_pair;

const Game turret_game = {
    .rules = &turret_rules,
    .look =
        {
            .id = "turret",
            .accent = TURRET_ACCENT,
            .icon = SPRITE_TURRET_ICON,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .adventure = &turret_adventure,
            .draw_cover = turret_draw_cover,
            .map = {turret_draw_map_ground, turret_draw_map_props, RGB(0xF8C98C), RGB(0xB5502E),
                    .draw_motion = turret_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_BUG, SPRITE_ICON_TARGET, SPRITE_ICON_BOLT},
    .controls = turret_controls,
    .control_count = TURRET_CONTROL_COUNT,
    .steer = steer,
    .pair = &turret_pair,
    .life_key = "health",
    .field_drop = 0.4F,
    .draw = draw,
    .react = react,
    .hud = hud,
    .draw_overlay = draw_overlay,
};
