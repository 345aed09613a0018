/* What draw.c, mesh.c and kept.c share: the frame being built. Nothing outside gfx/ includes this. */
#pragma once

#include "gfx/draw.h"

enum { TEXT_INDICES_MAX = 49152 }; /* in all layers together: 8,192 glyphs */

enum { TEXTURE_ANY = -2 }; /* for plain shapes: whichever texture is in use */

/* What draw_push saves. */
typedef struct {
    Vec offset;
    float scale;
    Rect clip;        /* in pixels */
    bool clipped;     /* by more than the screen's edges, which are left to the graphics card */
    uint32_t opacity; /* out of 256 */
    Blend blend;
} Brush;

/* The arrays of one frame. */
typedef struct {
    Batch batches[FRAME_BATCHES_MAX];
    Vertex vertices[FRAME_VERTICES_MAX];
    uint16_t indices[FRAME_INDICES_MAX];
    uint16_t text_indices[TEXT_INDICES_MAX]; /* they join the others when their layer ends */
} DrawList;

typedef struct {
    Frame frame;
    Brush brush;
    int text_index_count;
    uint64_t frame_number;
    DrawList *list;
    const DrawList *list_before; /* of the frame before, for kept.c to copy from */
} Canvas;

extern Canvas canvas;

/* Makes the last batch one that suits; false means that there are too many. */
bool canvas_use_batch(int texture, Blend blend);

/* Adds `count` indices, to be filled in, to the last batch or to the layer's text. There must be room. */
static inline uint16_t *canvas_take_indices(int count, bool text)
{
    if (text)
        return canvas.list->text_indices + (canvas.text_index_count += count) - count;
    canvas.list->batches[canvas.frame.batch_count - 1].index_count += count;
    return canvas.list->indices + (canvas.frame.index_count += count) - count;
}
