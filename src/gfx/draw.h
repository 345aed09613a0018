/* The picture being drawn. Shapes, sprites and text add triangles to it, in units that the present transform turns
 * into device pixels. Nothing here allocates; what doesn't fit in a Frame is left out.
 *
 * Text lies above everything else in its layer, which keeps the batches few. To cover text, start a new layer. */
#pragma once

#include "gfx/colour.h"
#include "gfx/frame.h"

/* Starts a picture of that many device pixels, with `scale` of them to a unit. */
void draw_begin(int width, int height, float scale);

/* The frame stays valid until the next draw_begin. */
Frame *draw_end(void);

void draw_layer(void);
int draw_layer_number(void); /* for tests that look for covered text */

/* Saves and restores the transform, clip, opacity, shade and blend, which the next six functions change. */
void draw_push(void);
void draw_pop(void);

void draw_move(Vec by) OFTEN_CALLED;
void draw_zoom(Vec about, float factor);
void draw_clip(Rect rect) OFTEN_CALLED;
void draw_fade(float opacity);
void draw_shade(Colour shade); /* darkens at no cost in pixels, where a see-through sheet would cover them all */
void draw_blend(Blend blend);

/* The part of the present coordinates that the screen and the clip let through. */
Rect draw_visible(void);

/* Whether anything drawn in a rectangle would be seen. */
bool draw_shows(Rect rect);

/* Pixels to a unit. They are the device's, unless the resolution has been lowered. */
float draw_scale(void);

Vec draw_to_pixels(Vec point);

/* A rectangle in the units of the whole screen. */
Rect draw_to_screen(Rect rect);
