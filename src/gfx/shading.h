/* How much a frame asks of the graphics card, or of the processor that stands in for one. */
#pragma once

#include "gfx/frame.h"

/* The pixels that its triangles cover, each as often as it is covered, in all its passes. */
double shaded_pixels(const Frame *frame);
