/* A finished picture, as a host receives it: clipped, textured, coloured triangles in a few batches, and the passes
 * that say where they go. Surfaces keep what was drawn on them, so a host must draw every frame that it is given.
 */
#pragma once

#include "base/common.h"

enum {
    FRAME_VERTICES_MAX = 65535,
    FRAME_INDICES_MAX = 196608,
    FRAME_BATCHES_MAX = 512,
    GLYPH_ATLAS_SIZE = 2048,
    STILLS_MAX = 20,
};

/* What can be drawn on. See gfx/planes.h for the back and the front, and gfx/still.h for the stills. */
enum {
    SURFACE_SCREEN,
    SURFACE_BACK,
    SURFACE_FRONT,
    SURFACE_FIRST_STILL,
    SURFACE_COUNT = SURFACE_FIRST_STILL + STILLS_MAX,
};

/* What can be drawn with: from 0 up, an index into `sheets`; then the glyphs, and the surfaces but the screen. */
enum { TEXTURE_GLYPHS = -1 };
#define TEXTURE_OF_SURFACE(surface) (TEXTURE_GLYPHS - (surface))
#define SURFACE_OF_TEXTURE(texture) (TEXTURE_GLYPHS - (texture))

typedef struct {
    float x, y;         /* pixels from the top left */
    uint8_t r, g, b, a; /* straight alpha; multiplies the texel */
    float u, v;         /* 0 to 1. Sheets and glyphs are white at (0, 0), where plain shapes sample them */
} Vertex;

typedef enum {
    BLEND_NORMAL,
    BLEND_ADD,
    /* For surfaces alone, whose colours are premultiplied: laid over what is there, or put in its place. */
    BLEND_OVER,
    BLEND_COPY,
} Blend;

/* One draw call. */
typedef struct {
    int32_t texture, blend;
    int32_t first_index, index_count;
} Batch;

/* A rectangle of whole pixels. */
typedef struct {
    int32_t x, y, w, h;
} Box;

/* Clears a box on a surface, and draws some batches there. Nothing outside the box may change. */
typedef struct {
    int32_t surface;
    Box box;
    int32_t opaque;           /* clear it to black, and not to nothing */
    int32_t shift_x, shift_y; /* to add to each vertex */
    int32_t first_batch, batch_count;
} Pass;

typedef struct {
    int32_t width, height; /* 0 while it is not in use. With a new size it need not keep its pixels */
    int32_t in_front;      /* it is the front, or a still that is drawn there */
} Surface;

typedef enum {
    SHEET_UNNEEDED, /* the host frees its texture */
    SHEET_IDLE,     /* it was used lately, and may stay */
    SHEET_WANTED,   /* the host loads it. Until app_sheet_ready says so, its sprites are left out */
} SheetNeed;

typedef struct {
    const Vertex *vertices;
    const uint16_t *indices;
    const Batch *batches;
    const Pass *passes;
    int32_t vertex_count, index_count, batch_count, pass_count;
    const Surface *surfaces; /* SURFACE_COUNT of them */

    /* The glyph texture is white with this alpha, one byte a texel. Before drawing, the host uploads the rows
     * from `glyph_top` up to `glyph_bottom`, which changed since the last frame; often there are none. */
    const uint8_t *glyph_alpha;
    int32_t glyph_top, glyph_bottom;

    const uint8_t *sheet_needs; /* a SheetNeed for each sheet */
    float sheet_scale;          /* about how many texels to a sheet's unit suit the screen */
} Frame;

/* What a host can do. One that says nothing gets one pass to the screen. */
typedef struct {
    int surface_side_max; /* in pixels; 0 if it can draw only on the screen */
    bool stacks_planes;   /* it shows the front over the back by itself, each stretched to the screen */
    float refresh_ms;     /* between two pictures of the display; 0 if unknown */
} Graphics;
