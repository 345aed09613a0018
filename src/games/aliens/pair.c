/* Two launchers over one town. */
#include "engine/pair_play.h"
#include "games/aliens/art.h"
#include "games/aliens/controls.h"

static const Binding controls[] = {
    {"move", ALIENS_GO_LEFT, {SCAN_A, SCAN_LEFT}, PAD_LEFT},
    {"move", ALIENS_GO_RIGHT, {SCAN_D, SCAN_RIGHT}, PAD_RIGHT},
    {"fire", ALIENS_FIRE, {SCAN_W, SCAN_UP}, PAD_A},
};

static PairPart part(const void *state, int player)
{
    const AliensLauncher *launcher = &((const Aliens *)state)->launchers[player];
    return (PairPart){.place = fixed_round(launcher->x), .figures = {launcher->hits, launcher->shots}};
}

const PairPlay aliens_pair = {
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .pieces = {SPRITE_ALIENS_LAUNCHER_BASE, SPRITE_ALIENS_STAGE_LAUNCHER2_BASE},
    .colours = {ALIENS_ACCENT, ALIENS_SHIELD_COLOUR},
    .part = part,
};
