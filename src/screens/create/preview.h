/* A bot playing the draft, silently, from the row that is being edited. It stops a while after the last input, so
 * that the editor can come to rest. */
#pragma once

#include "gfx/geometry.h"

/* Starts again. Effects are shared, so this follows any other run. */
void preview_reset(void);

void preview_wake(void);
void preview_update(int row, float seconds);
void preview_draw(Rect rect);
