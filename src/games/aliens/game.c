/* Alien Landing as the arcade sees it: its parts, put together. */
#include "games/aliens/art.h"
#include "games/aliens/city.h"
#include "games/aliens/controls.h"
#include "games/aliens/hud.h"
#include "games/aliens/reactions.h"
#include "games/aliens/view.h"
#include "games/aliens/worlds.h"

static const Sprite tip_pictures[] = {SPRITE_ALIENS_SAUCER_STANDBY,       SPRITE_ALIENS_SAUCER_LANDING,
                                      SPRITE_ALIENS_SAUCER_ATTACK,        SPRITE_ALIENS_SAUCER_RETREAT,
                                      SPRITE_ALIENS_PICKUP_SPREAD,        SPRITE_ALIENS_PLASMA,
                                      SPRITE_ALIENS_STAGE_FARMER_FALLING, SPRITE_CROSSHAIR};

extern const struct PairPlay aliens_pair;

const Game aliens_game = {
    .rules = &aliens_rules,
    .look =
        {
            .id = "aliens",
            .accent = ALIENS_ACCENT,
            .icon = SPRITE_ALIENS_SAUCER_STANDBY,
            .tip_pictures = tip_pictures,
            .tip_count = COUNT_OF(tip_pictures),
            .adventure = &aliens_adventure,
            .draw_cover = aliens_draw_cover,
            .map = {aliens_draw_map_ground, aliens_draw_map_props, RGB(0x232A52), RGB(0xFFD35C),
                    .draw_motion = aliens_draw_map_motion},
        },
    .stat_icons = {SPRITE_ICON_BOLT, SPRITE_ICON_TARGET, SPRITE_ICON_WARNING},
    .controls = aliens_controls,
    .control_count = ALIENS_CONTROL_COUNT,
    .steer = aliens_steer,
    .pair = &aliens_pair,
    .life_key = "energy",
    .field_drop = 0.55F,
    .draw = aliens_draw,
    .react = aliens_react,
    .hud = aliens_fill_hud,
    .draw_overlay = aliens_draw_overlay,
};
