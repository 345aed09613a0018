/* Text, sharp at any scale. It is always set into a box, so that a long translation can't run over its neighbour.
 */
#pragma once

#include "base/str.h"
#include "gfx/draw.h"

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    float size;
    Colour colour;
    Align align;
    bool bold;
    bool caps;      /* spaced capitals, for captions */
    Colour bottom;  /* if set, the letters shade into this */
    Colour outline; /* if set, a dark edge that keeps text readable over a picture */
    float zoom;   /* if set, scales the finished line about its centre: for animation, as it makes no new glyphs */
    bool fixed;   /* it is part of a picture, and keeps its size when text is made larger */
    bool may_cut; /* it is a user's text, of any length, so tests take an ellipsis for no fault */
} TextStyle;

/* One line, centred from top to bottom. If it is too wide it shrinks by up to a quarter, then ends in an ellipsis.
 * DRAW_TEXT("Play", box, 18, colour, ALIGN_CENTRE, .bold = true) */
#define DRAW_TEXT(text, box, ...) text_draw(text, box, (TextStyle){__VA_ARGS__})
/* Returns the width drawn. */
float text_draw(const char *text, Rect box, TextStyle style) OFTEN_CALLED;

float text_width(const char *text, TextStyle style) OFTEN_CALLED;

/* Lines from the top of the box down, broken at spaces and newlines. Returns their height, whatever the box's. */
float text_draw_wrapped(const char *text, Rect box, TextStyle style) OFTEN_CALLED;

float text_wrapped_height(const char *text, float width, TextStyle style) OFTEN_CALLED;

/* Makes small text larger where it has room, and pushes every colour toward black or white. */
void text_set_aids(bool larger, bool starker);

/* Asks for the fonts that have a character, ahead of drawing it. */
void text_prepare(uint32_t character);

/* A line as it was set, for screen readers and layout tests. */
typedef struct {
    Label text;
    Rect ink; /* from the baseline to the top of the capitals, in pixels; `seen` is the part that the clip lets
                 through */
    Rect seen, clip;
    TextStyle style;
    bool cut; /* it ends in an ellipsis */
} TextLine;

/* Tells `watcher` of every line from now on, until it is set to NULL. */
void text_watch(void (*watcher)(const TextLine *line));
