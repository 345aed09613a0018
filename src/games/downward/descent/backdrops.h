/* The three worlds behind the shaft and beside it. */
#pragma once

#include "games/downward/descent/art.h"

/* Fills draw_visible() with a world, whose shaft is from x = 0 to DOWNWARD_WIDTH. Each place always looks the same,
 * so it suits a still that scrolls. */
void descent_paint_world(DescentWorld world, int scenery);

/* Only what lies around the shaft: the rock or the hall, with nothing in it. */
void descent_paint_surroundings(DescentWorld world);

/* In the field's pixels, with the view that far down the shaft: what lies behind the play, and the walls and the
 * dark below, which lie over it. */
void descent_draw_backdrop(DescentWorld world, int scenery, float view_y, float seconds);
void descent_draw_walls(DescentWorld world, float view_y);

/* Below this, the dark hides the shaft on a tall screen. */
static const float DESCENT_SIGHT_END = DOWNWARD_HEIGHT + 30;
