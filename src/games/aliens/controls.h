/* How keys, pads, the mouse and fingers steer the launcher. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

enum { ALIENS_CONTROL_COUNT = 3 };

/* These two never reach the rules: steering turns them into a place. */
enum { ALIENS_GO_LEFT = 1 << 1, ALIENS_GO_RIGHT = 1 << 2 };

/* Left, right and fire. */
extern const Binding aliens_controls[ALIENS_CONTROL_COUNT];

void aliens_steer(const Hands *hands, const void *state, Input *input);
