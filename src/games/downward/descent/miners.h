/* A miner's tick: its move, and what comes of all that it meets. */
#pragma once

#include "games/downward/descent/descent.h"

void descent_start_miners(Descent *game, int count);
void descent_move_miner(Descent *game, int index, int32_t buttons, Events *events);

/* Has a miner take every gem and heart within its reach. */
void descent_draw_prizes_in(Descent *game, int index, Fixed reach, Events *events);
