/* What the editor paints with: a tile for each cell of the game's legend, and the eraser. Where they don't all fit,
 * the last tile opens a dialog that lists them with their meanings. */
#pragma once

#include "gfx/geometry.h"

enum { WIDGET_FIRST_BRUSH = 1000 };

/* Takes up the legend's first cell. */
void palette_reset(void);

int palette_brush(void);

/* The next brush, or with -1 the one before. */
void palette_step(int way);

/* For ids from WIDGET_FIRST_BRUSH up. */
void palette_press(int widget);

void palette_draw(Rect rect, int columns, int rows);

/* How the editor is worked with the device in use. */
const char *palette_help(void);
