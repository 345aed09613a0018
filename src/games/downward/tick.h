/* The order of a tick. The bot plays ticks ahead with it too. */
#pragma once

#include "games/downward/downward.h"

void downward_tick(void *state, const Grid *grid, Inputs inputs, Events *events);
