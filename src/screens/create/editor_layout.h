/* Where the parts of the editor go, on each shape of screen. */
#pragma once

#include "gfx/geometry.h"

enum { PANELS_MAX = 4 };

/* A part that the shape lacks is empty. */
typedef struct {
    Rect header, help;
    Rect palette, brush_note;
    Rect grid, overview, row_label, tools;
    Rect preview, rating;
    Rect steps; /* Undo and Redo, where the header has no room for them */
    Rect test_here, test;
    Rect panels[PANELS_MAX]; /* behind them */
} EditorLayout;

EditorLayout editor_layout(void);
