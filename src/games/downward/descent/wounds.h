/* Losing a heart, and the bubble that carries a miner out of harm. */
#pragma once

#include "games/downward/descent/descent.h"

/* Costs a heart and the chain, unless the miner has just been hurt or set down. Returns whether it did. */
bool descent_hurt(Descent *game, int index, DescentHarm by, Events *events);

/* For lava or a pit. It is carried back to the last safe ground, or to its partner. */
void descent_swallow(Descent *game, int index, DescentHarm by, Events *events);

/* For the ceiling. It is carried on down, and unhurt if it was only left behind by its partner. */
void descent_crush(Descent *game, int index, Events *events);

/* One tick of a miner who is carried or out. */
void descent_move_bubble(Descent *game, int index, Events *events);
