/* The Cup's table: each player's place, and their points by round and in all. */
#pragma once

#include "gfx/geometry.h"

void cup_draw_standings(Rect panel);
