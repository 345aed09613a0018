/* The changes that the editor can make to a stage. Each leaves a stage that a pack can hold, or is refused. */
#pragma once

#include "arcade/create/stage.h"

typedef enum {
    /* These take a `row`. One past the end makes the grid that long. */
    EDIT_PAINT,     /* lane; value: a cell of the legend. One of which there may be only one is moved there */
    EDIT_INSERT,    /* an empty row, before it */
    EDIT_DUPLICATE, /* without its prompt */
    EDIT_DELETE,    /* the only row is emptied instead */
    EDIT_WORD,      /* value: one of the game's words, which is given or taken away */
    EDIT_REPEAT,    /* value: how many times */
    EDIT_CLEAR,     /* value: whether it waits for an empty field */
    EDIT_SAY,       /* text; none takes the prompt away */

    EDIT_KEY,   /* key, value. Grades are kept in order by moving the others */
    EDIT_GOAL,  /* value: which star; goal */
    EDIT_TWIST, /* value: one of the catalogue's, which is given or taken away if it suits the game */
    /* These take a `text`. */
    EDIT_NAME,
    EDIT_HEADLINE,
    EDIT_NEWS,
    EDIT_PICTURE,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct {
    EditKind kind;
    int row, lane;
    int32_t value;
    const char *text;
    const Param *key;
    Goal goal;
} Edit;

typedef enum {
    EDIT_MADE,
    REFUSED_ROWS,    /* too many, as written or as played */
    REFUSED_CELLS,   /* more of some cell than the legend allows */
    REFUSED_SAYINGS, /* too many */
    REFUSED_TEXT,    /* too long */
    REFUSED_TWISTS,  /* too many */
    REFUSED_ENDLESS, /* a level with a grid has an end */
} EditResult;

/* A refused edit changes nothing. */
EditResult edit_apply(Stage *stage, Edit edit);
