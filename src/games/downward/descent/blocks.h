/* Blocks that change: crumbly ones, planks and TNT. */
#pragma once

#include "games/downward/descent/body.h"

/* Starts the timers of what a miner stands on, and breaks what its dive has entered. */
void descent_tread(Descent *game, int index, DescentFooting footing, Events *events);

void descent_run_timers(Descent *game, Events *events);

/* Breaks the blocks, spikes and creatures around a place, to the credit of `game->blaster`. */
void descent_break_around(Descent *game, Point centre, Fixed radius, Events *events);
