/* What the briefing borrows from the map screen, which stays in use around it. */
#pragma once

#include "base/common.h"
#include "gfx/geometry.h"

/* Draws the map and its buttons within `uncovered`, with the session's level marked. */
void map_draw_behind(Rect uncovered);

/* Acts on one of those buttons or nodes. */
void map_press(int widget);

/* The map's own controls have ids below this, or are nodes. */
enum { MAP_WIDGETS_END = 100 };
