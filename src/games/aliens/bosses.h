/* A stage's boss fight, whichever boss it is: its arrival, its beats, what missiles do to it, and its finale. */
#pragma once

#include "games/aliens/sky.h"

enum { ALIENS_NO_PART = -1, ALIENS_HULL = -2 };

/* Bosses come one at a time. */
void aliens_move_boss(Aliens *game, Events *events);

/* What a missile meets as it rises through `x` from `low_y` to `high_y`: a part, ALIENS_HULL or ALIENS_NO_PART. */
int aliens_boss_part_met(const Aliens *game, Fixed x, Fixed low_y, Fixed high_y);

/* A missile has hit an exposed part at `at`. */
void aliens_shoot_boss(Aliens *game, int part, Point at, Events *events);
