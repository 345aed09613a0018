/* Two barrels on one base. */
#include "engine/pair_play.h"
#include "games/turret/siege/siege.h"

static const Binding controls[] = {
    {"turn", TURRET_LEFT, {SCAN_A, SCAN_LEFT}, PAD_LEFT},
    {"turn", TURRET_RIGHT, {SCAN_D, SCAN_RIGHT}, PAD_RIGHT},
    {"fire", TURRET_FIRE, {SCAN_W, SCAN_UP}, PAD_A},
    {"shockwave", SIEGE_SHOCKWAVE, {SCAN_S, SCAN_DOWN}, PAD_RIGHT_BUMPER},
    {NULL, SIEGE_SHOCKWAVE, {SCAN_E, SCAN_ENTER}},
    /* The cards name these keys, and an upgrade is for both barrels. */
    {NULL, TURRET_PICK_1, {SCAN_1, SCAN_1}, PAD_X},
    {NULL, TURRET_PICK_2, {SCAN_2, SCAN_2}, PAD_Y},
    {NULL, TURRET_PICK_3, {SCAN_3, SCAN_3}, PAD_B},
};

static PairPart part(const void *state, int player)
{
    const SiegeGunner *gunner = &((const Siege *)state)->gunners[player];
    return (PairPart){.place = (int32_t)(gunner->gun.facing / (ANGLE_QUARTER / 90)),
                      .figures = {gunner->hits, gunner->shots}};
}

const PairPlay turret_pair = {
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .pieces = {SPRITE_TURRET_BARREL, SPRITE_TURRET_STAGE_BARREL_P2},
    .colours = {RGB(0xFFC85A), RGB(0x5FF0E0)},
    .part = part,
};
