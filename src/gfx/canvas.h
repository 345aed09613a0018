/* The frame being built. Nothing outside gfx/ includes this. */
#pragma once

#include "gfx/colour.h"
#include "gfx/frame.h"

enum { TEXT_INDICES_MAX = 49152 }; /* waiting for their layers to end: 8,192 glyphs */

enum { TEXTURE_ANY = INT32_MIN }; /* for plain shapes: whichever texture is in use */

/* What a batch belongs to. Passes are made of parts. */
enum { PART_FIELD, PART_INTERFACE, PART_FIRST_STILL };

/* What draw_push saves. */
typedef struct {
    Vec offset;
    float scale;
    Rect clip;        /* in pixels */
    bool clipped;     /* by more than the surface's edges, which are left to the graphics card */
    uint32_t opacity; /* out of 256 */
    Colour shade;     /* what colours are multiplied by; 0 for nothing */
    Blend blend;
} Brush;

typedef struct {
    Frame frame;
    Brush brush;
    int part;
    float screen_scale;   /* pixels to a unit of the screen, on the plane being drawn */
    int surface_side_max; /* 0 has stills painted in place */
    bool in_front;        /* this part goes to SURFACE_FRONT */
    bool blank;           /* nothing is on the screen yet */
    bool unseen;          /* this part will not be shown, so it needs no triangles */
    int text_index_count;
    int layer_text_start; /* in the text indices */

    Batch batches[FRAME_BATCHES_MAX];
    uint8_t batch_parts[FRAME_BATCHES_MAX];
    Vertex vertices[FRAME_VERTICES_MAX];
    uint16_t indices[FRAME_INDICES_MAX];
    uint16_t text_indices[TEXT_INDICES_MAX]; /* they join the others when their layer ends */
} Canvas;

extern Canvas canvas;

/* Makes the last batch one that suits; false means that there are too many. */
bool canvas_use_batch(int texture, Blend blend);

/* Moves the layer's text to a batch. */
void canvas_flush_text(void);

/* Adds `count` indices, to be filled in, to the last batch or to the layer's text. There must be room. */
static inline uint16_t *canvas_take_indices(int count, bool text)
{
    if (text)
        return canvas.text_indices + (canvas.text_index_count += count) - count;
    canvas.batches[canvas.frame.batch_count - 1].index_count += count;
    return canvas.indices + (canvas.frame.index_count += count) - count;
}

/* The bounds of the triangle that starts at an index. */
static inline Rect canvas_triangle_bounds(int index)
{
    const Vertex *a = &canvas.vertices[canvas.indices[index]], *b = &canvas.vertices[canvas.indices[index + 1]],
                 *c = &canvas.vertices[canvas.indices[index + 2]];
    float left = lesser(a->x, lesser(b->x, c->x)), top = lesser(a->y, lesser(b->y, c->y));
    return (Rect){left, top, greater(a->x, greater(b->x, c->x)) - left, greater(a->y, greater(b->y, c->y)) - top};
}
