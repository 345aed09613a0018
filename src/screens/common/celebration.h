/* Rays and confetti, behind a prize. */
#pragma once

#include "gfx/geometry.h"

/* `bursts_at` is in seconds on the screen's clock. */
void celebration_draw(Rect rect, float bursts_at);
