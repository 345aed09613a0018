/* The mothership of a generated level. It comes when the level's kills are made, and drops fans of bombs. One that
 * has a ray stops to burn the ground beneath it on every third attack, after a warning. */
#pragma once

#include "games/aliens/aliens.h"

void aliens_move_mother(Aliens *game, Events *events);
