/* Finding a place where a miner can be set down unharmed. */
#pragma once

#include "games/downward/descent/descent.h"

/* Whether feet can be put there: on safe ground, or else in clear air with more of it below. */
bool descent_is_refuge(const Descent *game, Point feet);

/* The last ground that it stood on. If that is gone or unsafe, the nearest above it, or else one ahead. */
Point descent_refuge_behind(const Descent *game, const DescentMiner *miner);

/* The first safe ground below a place, or else clear air. Where the rows that are kept have neither, it is a place
 * further down from which to ask again. */
Point descent_refuge_ahead(const Descent *game, Point from);
