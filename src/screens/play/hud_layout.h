/* Where the field and the HUD go on the screen. */
#pragma once

#include "engine/game.h"

typedef struct {
    Rect room, field;
    Rect left, right;  /* the columns beside it */
    Rect bar;          /* or the bar above it */
    float top_strip;   /* the height of what a race or a Cup lays over the field */
    bool has_no_stars; /* as in a Cup or a Tour */
    bool has_clock;    /* a Cup's */
    bool watching;     /* it has no buttons */
} HudLayout;

HudLayout hud_layout(const Game *game, Rect room);
