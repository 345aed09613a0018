/* What the editor paints with: a tile for each cell of the game's legend, and the eraser. Where they don't all fit,
 * the last tile opens a dialog that lists them with their meanings. */
#pragma once

#include "engine/rules.h"
#include "gfx/geometry.h"

enum { WIDGET_FIRST_BRUSH = 1000 };

/* Takes up the legend's first cell. */
void palette_reset(void);

int palette_brush(void);

/* The next brush, or with -1 the one before. */
void palette_step(int way);

/* For ids from WIDGET_FIRST_BRUSH up. */
void palette_press(int widget);

/* All that its tiles show, with no padding, so that they can be part of a still. */
typedef struct {
    const GameRules *rules;
    Rect rect;
    int32_t columns, rows;
    int32_t cell_tiles, last_cell; /* how many tiles have a cell, and the one that the last of them has */
} Palette;

Palette palette_lay_out(Rect rect, int columns, int rows);

/* The tiles, and then over them what changes: which is chosen, pointed at and focused. */
void palette_paint(const Palette *palette);
void palette_draw(const Palette *palette);

/* How the editor is worked with the device in use. */
const char *palette_help(void);
