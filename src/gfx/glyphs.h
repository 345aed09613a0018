/* The glyph atlas: characters are rasterised at the exact pixel size that they are shown at, when first needed. */
#pragma once

#include "gfx/frame.h"

typedef enum { FONT_REGULAR, FONT_BOLD, FONT_COUNT } Font;

/* Small text is rasterised at this many offsets within a pixel, which keeps its spacing even. */
enum { GLYPH_PHASES = 3, GLYPH_PIXELS_MAX = 320 };

typedef struct {
    int16_t x, y, width, height; /* in the atlas */
    int16_t left, top;           /* from the pen on the baseline */
} Glyph;

/* Empties the atlas. Call it also when a font has arrived. */
void glyphs_reset(void);

/* An empty glyph when the atlas is full: see glyphs_overflowed. */
Glyph glyph_get(Font font, uint32_t character, int pixels, int phase);

/* How far the pen moves from a character to the next one (0 at the end), kerning included, as a share of the size.
 */
float glyph_advance(Font font, uint32_t character, uint32_t next);

/* Whether the atlas ran out of room. If so, reset it and draw the frame again. */
bool glyphs_overflowed(void);

/* Gives a frame the atlas and the rows that changed since the last one. */
void glyphs_hand_over(Frame *frame);

/* For stb_truetype: memory that lasts until the next glyph. */
void *glyphs_scratch(size_t size);
