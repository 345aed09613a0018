/* A boss's course: it arrives when the last has gone, keeps its beat, goes through its phases and dies. */
#pragma once

#include "games/turret/siege/siege.h"

extern const char *const siege_boss_names[SIEGE_BOSS_COUNT];

void siege_move_boss(Siege *siege, Events *events);
