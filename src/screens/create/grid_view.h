/* The draft's grid on the screen: the rows in view, and the cursor, which is always among them. Past the stage's
 * end there are a few empty rows, and painting on one makes the stage that long. */
#pragma once

#include "engine/rules.h"
#include "ui/scroll.h"

enum { WIDGET_GRID = 900 };

typedef struct {
    int row, lane;
} GridPlace;

/* Back to the top. */
void grid_view_reset(void);

GridPlace grid_view_cursor(void);

/* Brings it into view. A place off the grid gives the nearest on it. */
void grid_view_set_cursor(GridPlace place);

/* Keeps the cursor among the rows in view, after they have scrolled. */
void grid_view_catch_up_cursor(void);

/* What is under a point. The lane is out of range beside the cells. */
GridPlace grid_view_place_at(Vec point);

Scroll *grid_view_scroll(void);

/* With those past the end. */
int grid_view_row_count(void);

/* Its words, its repeats and so on, with `between` between them. */
Label grid_view_row_words(int row, const char *between);

/* The lanes behind the rows, which stand still as those scroll, and so can be part of a still. */
typedef struct {
    Rect rect;
    const GameRules *rules;
} GridBoard;

/* Puts the grid in `rect`, for the two functions below. */
GridBoard grid_view_lay_out(Rect rect);
void grid_view_paint_board(const GridBoard *board);

/* `losses` has the bots' losses by row. A finger that paints gets a bubble above it, which shows the brush. */
void grid_view_draw(const uint8_t *losses, bool finger_paints);
