/* How pointers and pads play a stage. */
#pragma once

#include "engine/game.h"
#include "games/downward/descent/descent.h"

/* Bindings hold these beside the Originals' buttons. They never reach the rules as they are. */
enum { DOWNWARD_DIVE = 1 << 4, DOWNWARD_DIVE_2 = 1 << 5 };

/* Turns the bindings' buttons in `input` into a stage's, and adds the pointers and a stick's dive. */
void descent_steer(const Hands *hands, const Descent *game, Input *input);
