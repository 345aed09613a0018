/* The view and the ceiling at its top. Both creep down, and follow a miner who gets ahead. */
#pragma once

#include "games/downward/descent/descent.h"

void descent_move_view(Descent *game, Events *events);

/* How fast the ceiling comes of its own accord. */
Fixed descent_ceiling_speed(const Descent *game);

/* How low it reaches at `x`. The Drill's bit hangs below the rest. */
static inline Fixed descent_ceiling_at(const Descent *game, Fixed x)
{
    Fixed from_middle = int_abs(x - descent_middle(DESCENT_LANES / 2));
    return game->ceiling_y + int_max(game->fight.overhang - from_middle, 0);
}

/* The lowest miner that is in play, or NULL. */
const DescentMiner *descent_leader(const Descent *game);
