/* The backdrop and the header of a screen that one of home's ways in leads to. */
#pragma once

#include "gfx/geometry.h"

/* Draws the backdrop, Back with that id, and the sound's switch. Returns the room under them, and in `header` that
 * between. */
Rect menu_frame_draw(int back, Rect *header);

/* The same, for a screen with a backdrop of its own. */
Rect menu_frame_draw_header(int back, Rect *header);
