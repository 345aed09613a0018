/* A descent from the top: its start, the order of a tick, its result and its hash. */
#pragma once

#include "games/downward/descent/descent.h"

void descent_start(Descent *game, const RunStart *run);
void descent_tick(Descent *game, const Grid *grid, Inputs inputs, Events *events);

/* Its endings are "arrived" and "boss" (won), and those of a loss name what took the last heart. */
Status descent_status(const Descent *game);

void descent_hash(const Descent *game, Hash *hash);

/* How many of the grid's rows lie above the deepest miner. */
static inline int32_t descent_depth(const Descent *game)
{
    return int_clamp(game->deepest_row + 1 - DESCENT_GRID_ROW, 0, game->cursor.length);
}
