/* The top of a level map: its buttons, its title, its stars, and the switch between a game's two maps. */
#pragma once

#include "gfx/geometry.h"

/* The ids of its controls. The switch has two, in this order. */
enum { MAP_BACK = 1, MAP_HELP, MAP_ADVENTURE, MAP_ORIGINALS, MAP_HEADER_WIDGETS_END };

/* Draws at the top of `room`. `node` is the one whose world it names. Behind a briefing, it has no switch and takes
 * no focus. */
void map_header_draw(Rect room, int node, bool behind);
