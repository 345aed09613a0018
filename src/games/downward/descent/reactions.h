/* The sound and the effects of each thing that happens in a stage. */
#pragma once

#include "games/downward/descent/descent.h"

void descent_react(const Descent *game, Event event);
