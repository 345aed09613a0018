/* Home's ways in besides the games' own maps: the Daily, and Create. To add one, give it a row in ways_in.c. */
#pragma once

#include "gfx/geometry.h"

float ways_in_height(void);

/* Their ids run up from `first_id`. */
void ways_in_draw(int first_id, Rect rect);

void ways_in_open(int index);
