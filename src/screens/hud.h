/* The display around a game's field: cards on both sides, or one bar above it on an upright phone. */
#pragma once

#include "screens/stage.h"

enum { WIDGET_PAUSE = 1 };

typedef struct {
    Rect field;
    Rect left, right; /* the columns beside it */
    Rect bar;         /* or the bar above it */
} HudLayout;

HudLayout hud_layout(const Game *game);

/* A `prompt` is shown in place of the game's own. */
void hud_draw(const Stage *stage, const HudLayout *layout, int64_t best, const char *prompt);
