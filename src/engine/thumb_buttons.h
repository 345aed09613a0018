/* For games played with two thumbs: each half of the screen is a button. */
#pragma once

#include "engine/game.h"

/* Which half a touch is in: 0 for the left and 1 for the right. */
static inline int thumb_side(const Hands *hands, Touch touch)
{
    return touch.at.x >= hands->middle;
}

enum { THUMB_PAD_HEIGHT_MOST = 110 };

typedef struct {
    const char *text;
    Sprite icon;
    float icon_angle;
    Colour colour;
    bool held;
} ThumbButton;

/* Shows a finger where to press, if there is room below the field or beside it. */
void thumb_buttons_draw(Rect field, const ThumbButton pads[2]);

/* The same for a pair, who have two each. */
void thumb_buttons_draw_for_pair(Rect field, const ThumbButton pads[4]);
