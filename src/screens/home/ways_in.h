/* Home's ways in besides the games' own maps: the Daily, the Tour, Together and Create.
 * To add one, give it a row in ways_in.c. */
#pragma once

#include "gfx/geometry.h"
#include "ui/focus.h"

float ways_in_height(void);

/* Their ids run up from `first_id`. */
void ways_in_draw(int first_id, Rect rect);

void ways_in_open(int index);

/* The row goes round, so that the last is as near to keys and pads as the second. True if it moved the focus. */
bool ways_in_wrap_focus(int first_id, Command command);
