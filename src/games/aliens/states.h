/* A UFO's state machine: how it moves in each state, and what makes it leave. */
#pragma once

#include "games/aliens/aliens.h"

/* `events` may be NULL, for a change that makes no sound. */
void aliens_enter(const Aliens *game, AliensUfo *ufo, AliensState state, Events *events);

/* The state that a UFO is in after this tick's move: its present one, unless the table says to leave. */
AliensState aliens_next_state(const Aliens *game, AliensUfo *ufo);
