/* SDL 2.26's software renderer multiplies a triangle's area by its texel coordinates and colours in 32 bits. A
 * large triangle overflows that and reads outside the texture, so it is drawn as smaller ones. */
#pragma once

#include "base/buffer.h"
#include "gfx/frame.h"

/* Adds the batch's triangles to `vertices`, three Vertex each. `texture_side` is the longer side, in texels. */
void triangles_split(const Frame *frame, const Batch *batch, int texture_side, Buffer *vertices);
