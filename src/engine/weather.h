/* Wind and night, as any game shows them. */
#pragma once

#include "gfx/colour.h"

/* Gusts that blow across a rectangle. `wind` is from -1 to 1, and positive to the right. */
void wind_draw(Rect rect, float wind, float seconds);

/* For draw_shade. A backdrop is dim at night, and a thing out of the light is only a shadow against it. */
#define NIGHT_BACKDROP_SHADE RGB(0x4A5290)
Colour night_shade(float lit);
