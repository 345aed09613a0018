/* The head of the results: the stars landing, a ribbon, the score counting up, and how the run went. */
#pragma once

#include "base/common.h"
#include "gfx/geometry.h"

float results_header_height(void);
void results_header_draw(Rect rect);

/* Plays the sounds that fall between two readings of the screen's clock. */
void results_header_sound(float from_seconds, float to_seconds);
