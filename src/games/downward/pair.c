/* Two miners in one shaft. */
#include "engine/pair_play.h"
#include "games/downward/descent/controls.h"
#include "games/downward/view.h"

static const Binding controls[] = {
    {"walk", DOWNWARD_LEFT, {SCAN_A, SCAN_LEFT}, PAD_LEFT},
    {"walk", DOWNWARD_RIGHT, {SCAN_D, SCAN_RIGHT}, PAD_RIGHT},
    {"dive", DOWNWARD_DIVE, {SCAN_S, SCAN_DOWN}, PAD_A},
};

/* The Originals keep no figures for each miner. */
static PairPart part(const void *state, int player)
{
    if (!downward_is_stage(state))
        return (PairPart){0};
    const DescentMiner *miner = &((const Descent *)state)->miners[player];
    return (PairPart){.place = fixed_round(miner->body.at.x * 100), .figures = {miner->smashed, miner->gems}};
}

const PairPlay downward_pair = {
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .pieces = {SPRITE_DOWNWARD_MINER_IDLE, SPRITE_DOWNWARD_MATE_IDLE},
    .colours = {RGB(0xFFB03B), RGB(0x6FD0FF)},
    .part = part,
};
