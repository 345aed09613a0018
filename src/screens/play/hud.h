/* The display around a game's field: cards on both sides, or one bar above it on an upright phone. */
#pragma once

#include "session/run_view.h"

enum { WIDGET_PAUSE = 1 };

typedef struct {
    Rect room, field;
    Rect left, right; /* the columns beside it */
    Rect bar;         /* or the bar above it */
    bool watching;    /* it has no buttons */
} HudLayout;

HudLayout hud_layout(const Game *game, Rect room);

/* A `prompt` is shown in place of the game's own. */
void hud_draw(const RunView *view, const HudLayout *layout, int64_t best, const char *prompt);
