/* A finished picture, as a host receives it: clipped, textured, coloured triangles in a few batches. */
#pragma once

#include "base/common.h"

enum {
    FRAME_VERTICES_MAX = 65535,
    FRAME_INDICES_MAX = 196608,
    FRAME_BATCHES_MAX = 512,
    GLYPH_ATLAS_SIZE = 2048,
    TEXTURE_GLYPHS = -1,
};

typedef struct {
    float x, y;         /* device pixels from the top left */
    uint8_t r, g, b, a; /* straight alpha; multiplies the texel */
    float u, v;         /* 0 to 1. Every texture is white at (0, 0), where plain shapes sample it */
} Vertex;

typedef enum { BLEND_NORMAL, BLEND_ADD } Blend;

/* One draw call. */
typedef struct {
    int32_t texture; /* an index into `sheets`, or TEXTURE_GLYPHS */
    int32_t blend;
    int32_t first_index, index_count;
} Batch;

typedef struct {
    const Vertex *vertices;
    const uint16_t *indices;
    const Batch *batches;
    int32_t vertex_count, index_count, batch_count;

    /* The glyph texture is white with this alpha, one byte a texel. Before drawing, the host uploads the rows
     * from `glyph_top` up to `glyph_bottom`, which changed since the last frame; often there are none. */
    const uint8_t *glyph_alpha;
    int32_t glyph_top, glyph_bottom;

    /* One bit for each sheet that this frame wanted. The host loads those that it lacks, at about `sheet_scale`
     * texels to a sheet's unit, and reports each with app_sheet_ready. Until then their sprites are left out. */
    uint32_t sheets_wanted;
    float sheet_scale;
} Frame;
