/* A bar each. */
#include "engine/pair_play.h"
#include "games/catcher/concert/concert.h"

/* Either button arms a player's own bar. */
static const Binding controls[] = {
    {"bar", CATCHER_LEFT, {SCAN_F, SCAN_J}, PAD_A},
    {"bar", CATCHER_LEFT, {SCAN_D, SCAN_RIGHT}, PAD_X},
    {NULL, CATCHER_LEFT, {SCAN_A, SCAN_LEFT}, PAD_LEFT_BUMPER},
    {NULL, CATCHER_LEFT, {SCAN_W, SCAN_UP}, PAD_RIGHT_BUMPER},
    {NULL, CATCHER_LEFT, {SCAN_S, SCAN_DOWN}},
};

static PairPart part(const void *state, int player)
{
    const Concert *game = state;
    return (PairPart){.place = game->bars[player].armed,
                      .figures = {game->hands[player].caught, game->hands[player].perfects}};
}

const PairPlay catcher_pair = {
    .controls = controls,
    .control_count = COUNT_OF(controls),
    .pieces = {SPRITE_CATCHER_BAR_HEART, SPRITE_CATCHER_BAR_STAR},
    .colours = {RGB(0xFF8FC4), RGB(0xFFD35C)},
    .part = part,
};
