/* A host that keeps its surfaces in memory and fills triangles by hand, so that tests can look at what a player
 * would see. Its sheets and glyphs are smooth patterns. */
#pragma once

#include "gfx/frame.h"

typedef struct {
    int width, height;
    float (*pixels)[4]; /* premultiplied */
} ModelImage;

/* Draws what a frame changes on the surfaces that last. Every frame must come here. */
void model_host_keep(const Frame *frame);

/* Draws all of a frame, and returns a copy of the screen for the caller to free. */
ModelImage model_host_show(const Frame *frame);

/* The share of their pixels that differ visibly. It frees both. */
double model_images_differ(ModelImage a, ModelImage b);
