/* How keys, pads, the mouse and fingers steer the launcher. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

enum { ALIENS_CONTROL_COUNT = 3 };

/* Left, right and fire. */
extern const Binding aliens_controls[ALIENS_CONTROL_COUNT];

void aliens_steer(const Hands *hands, const void *state, Input *input);
