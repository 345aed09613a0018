/* Turret as the arcade sees it: its controls, its HUD and its parts. */
#include "games/turret/controls.h"
#include "games/turret/score.h"
#include "games/turret/view.h"
#include "ui/input_state.h"
#include "ui/strings.h"

static void point(Input *input, Vec direction)
{
    input->buttons |= TURRET_POINT;
    input->aim = (int16_t)(lroundf(vec_angle(direction) / TURN * ANGLE_STEPS + ANGLE_STEPS) % ANGLE_STEPS);
}

static void steer(const Hands *hands, const void *state, Input *input)
{
    (void)state;
    for (int pad = 0; pad < PADS_MAX; pad++) {
        if (vec_length(hands->sticks[pad]) > 0)
            point(input, hands->sticks[pad]);
    }
    if (hands->touch_count > 0)
        point(input, vec_sub(hands->touches[hands->touch_count - 1].at, TURRET_CENTRE));
}

static Label prompt(const Turret *game)
{
    static const char *const first[] = {[USING_MOUSE] = "turret.prompt.mouse",
                                        [USING_TOUCH] = "turret.prompt.touch",
                                        [USING_KEYS] = "turret.prompt.keys",
                                        [USING_PAD] = "turret.prompt.pad"};
    if (game->kills > 0)
        return label("%s", game->kills < 3 ? tr("turret.prompt.patience") : "");
    Label turn = tr_fill("turret.prompt.both_keys", turret_key_name(TURRET_LEFT), turret_key_name(TURRET_RIGHT));
    return tr_fill(first[input_state.using], turn.text, turret_key_name(TURRET_FIRE));
}

static void hud(const void *state, Hud *hud)
{
    const Turret *game = state;
    hud->life = (Gauge){tr("turret.hud.health"), game->health, game->full_health, SPRITE_HEART};
    hud->progress = (Gauge){tr("turret.hud.wave"), int_max(game->wave, 1), game->level.waves};
    hud->multiplier = turret_multiplier(game);
    hud->prompt = prompt(game);
}

static const Sprite tip_pictures[] = {SPRITE_TURRET_ICON, SPRITE_TURRET_CRAWLER,      SPRITE_TURRET_SHIELDED,
                                      SPRITE_BOLT,        SPRITE_TURRET_UPGRADE_FIRE, SPRITE_TURRET_BOSS};

const Game turret_game = {
    .rules = &turret_rules,
    .look =
        {
            .id = "turret",
            .accent = TURRET_ACCENT,
            .icon = SPRITE_TURRET_ICON,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .draw_cover = turret_draw_cover,
            .map = {turret_draw_map_ground, turret_draw_map_props, RGB(0xF8C98C), RGB(0xB5502E),
                    .draw_motion = turret_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_BUG, SPRITE_ICON_TARGET, SPRITE_ICON_BOLT},
    .controls = turret_controls,
    .control_count = TURRET_CONTROL_COUNT,
    .steer = steer,
    .field_drop = 0.4F,
    .draw = turret_draw,
    .react = turret_react,
    .hud = hud,
    .draw_overlay = turret_draw_overlay,
};
