/* A batch's triangles, remade for what SDL can't do by itself. Each function adds three Vertex a triangle. */
#pragma once

#include "base/buffer.h"
#include "gfx/frame.h"

/* SDL 2.26's software renderer multiplies a triangle's area by its texel coordinates and colours in 32 bits. A
 * large triangle overflows that and reads outside the texture, so it is drawn as smaller ones. `texture_side` is
 * the longer side, in texels. */
void triangles_split(const Frame *frame, const Batch *batch, int texture_side, Buffer *vertices);

/* Moved by the pass's shift. */
void triangles_shift(const Frame *frame, const Pass *pass, const Batch *batch, Buffer *vertices);
