/* Backdrops, built from gradients, ridges and scattered sprites. Nothing here keeps state: whatever
 * looks random is noise of its place, so a backdrop extends to any screen and is the same every time. Paint all
 * that stands still in one still (gfx/still.h), and draw what moves over it. */
#pragma once

#include "gfx/shapes.h"
#include "gfx/sprite.h"
#include "gfx/still.h"

/* A line across the visible width. */
typedef struct {
    float y, height, length; /* its mean level, how far it rises and falls, and the width of one rise */
    int seed;
    bool jagged;
} Ridge;

float ridge_y(Ridge ridge, float x);

/* Fills `depth` below the ridge, and lights its edge if `rim` is set. */
void ridge_draw(Ridge ridge, float depth, Colour top, Colour bottom, Colour rim);

/* Stars that thin out toward the bottom of `sky`, for a still. */
void stars_scatter(Rect sky);

/* Makes some of those stars twinkle, over the still. End `sky` above whatever hides them. */
void stars_twinkle(Rect sky, float seconds);

/* Moves and zooms what is drawn next, so that a backdrop's point `place` shows at `at`. Call it after draw_push. */
void scenery_frame(Vec place, Vec at, float scale);

/* Call between a backdrop and the things in play. With high contrast, it darkens all that is drawn so far. */
void scenery_recede(void);

/* The cells of a grid that touch the visible area, with a margin of one, for scattering things by noise. */
typedef struct {
    int left, top, right, bottom; /* inclusive */
} Cells;

Cells cells_visible(float width, float height);
