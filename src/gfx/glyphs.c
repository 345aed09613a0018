#include "gfx/glyphs.h"

#include <stb_truetype.h>
#include <string.h>

#include "base/assets.h"
#include "base/str.h"
#include "base/unicode.h"
#include "gfx/planes.h"

enum { SLOT_BITS = 13, SLOTS = 1 << SLOT_BITS, SCRATCH_BYTES = 256 * 1024, WHITE_BLOCK = 4, SHELF_STEP = 8 };

/* A font comes in parts, so that a page fetches only those that it shows. */
enum { PART_ASCII, PART_CYRILLIC, PART_REST, PARTS };

typedef struct {
    int x, y;
} Shelf;

static struct {
    stbtt_fontinfo fonts[FONT_COUNT][PARTS];
    uint8_t alpha[GLYPH_ATLAS_SIZE * GLYPH_ATLAS_SIZE];
    Shelf shelves[2 * GLYPH_PIXELS_MAX / SHELF_STEP]; /* the one being filled, for each height */
    int used_rows, changed_top, changed_bottom;
    bool overflowed;

    struct {
        uint64_t key;
        Glyph glyph;
    } glyphs[SLOTS];
    int glyph_count;

    /* Looking up a pair's kerning is slow, so the latest pair to land in each slot is kept. */
    struct {
        uint64_t key;
        float advance;
    } advances[SLOTS];

    _Alignas(max_align_t) char scratch[SCRATCH_BYTES];
    size_t scratch_used;
} atlas;

void *glyphs_scratch(size_t size)
{
    size_t start = atlas.scratch_used;
    atlas.scratch_used += (size + sizeof(max_align_t) - 1) / sizeof(max_align_t) * sizeof(max_align_t);
    return atlas.scratch_used <= SCRATCH_BYTES ? atlas.scratch + start : NULL;
}

static void mark_changed(int top, int bottom)
{
    atlas.changed_top = atlas.changed_bottom > 0 ? int_min(atlas.changed_top, top) : top;
    atlas.changed_bottom = int_max(atlas.changed_bottom, bottom);
}

/* As cmake/assets.cmake cuts them. The first part also has the box for a character that none has. */
static int part_for(uint32_t character)
{
    static const uint32_t punctuation[] = {0xA0,   0xAB,   0xB7,   0xBB,   0xD7,   0x2013, 0x2014, 0x2018, 0x2019,
                                           0x201C, 0x201D, 0x2026, 0x2116, 0x2190, 0x2191, 0x2192, 0x2193, 0x2212};
    if (character < 0x80 || !unicode_in_font(character))
        return PART_ASCII;
    for (int i = 0; i < COUNT_OF(punctuation); i++) {
        if (character == punctuation[i])
            return PART_ASCII;
    }
    bool is_russian = (character >= 0x410 && character <= 0x44F) || character == 0x401 || character == 0x451;
    return is_russian ? PART_CYRILLIC : PART_REST;
}

/* The part of a font that has the character, or NULL until it has arrived. */
static const stbtt_fontinfo *face_for(Font font, uint32_t character)
{
    static const char *const weights[FONT_COUNT] = {"SemiBold", "ExtraBold"};
    static const char *const parts[PARTS] = {"", "-cyrillic", "-rest"};
    int part = part_for(character);
    stbtt_fontinfo *face = &atlas.fonts[font][part];
    Bytes file;
    if (face->data == NULL &&
        asset_fetch(label("fonts/%s%s.ttf", weights[font], parts[part]).text, &file) == ASSET_READY)
        stbtt_InitFont(face, file.data, 0);
    return face->data != NULL ? face : NULL;
}

void glyphs_reset(void)
{
    planes_forget();
    memset(atlas.advances, 0, sizeof atlas.advances);
    memset(atlas.alpha, 0, (size_t)atlas.used_rows * GLYPH_ATLAS_SIZE);
    memset(atlas.shelves, 0, sizeof atlas.shelves);
    memset(atlas.glyphs, 0, sizeof atlas.glyphs);
    atlas.glyph_count = 0;
    atlas.overflowed = false;
    for (size_t row = 0; row < WHITE_BLOCK; row++)
        memset(&atlas.alpha[row * GLYPH_ATLAS_SIZE], 0xFF, WHITE_BLOCK);
    atlas.used_rows = WHITE_BLOCK;
    mark_changed(0, WHITE_BLOCK);
}

static size_t slot_of(uint64_t key)
{
    return (size_t)(key * 0x9E3779B97F4A7C15U >> (64 - SLOT_BITS));
}

/* Finds room with an empty texel on every side. */
static bool place(Glyph *glyph)
{
    int steps = int_min((glyph->height + 2) / SHELF_STEP, COUNT_OF(atlas.shelves) - 1);
    int height = (steps + 1) * SHELF_STEP;
    Shelf *shelf = &atlas.shelves[steps];
    if (shelf->y == 0 || shelf->x + glyph->width + 2 > GLYPH_ATLAS_SIZE) {
        if (atlas.used_rows + height > GLYPH_ATLAS_SIZE)
            return false;
        *shelf = (Shelf){0, atlas.used_rows};
        atlas.used_rows += height;
    }
    glyph->x = (int16_t)(shelf->x + 1);
    glyph->y = (int16_t)(shelf->y + 1);
    shelf->x += glyph->width + 1;
    mark_changed(shelf->y, shelf->y + height);
    return true;
}

static Glyph rasterise(Font font, uint32_t character, int pixels, int phase)
{
    const stbtt_fontinfo *face = face_for(font, character);
    if (face == NULL)
        return (Glyph){0};
    float scale = stbtt_ScaleForMappingEmToPixels(face, (float)pixels), shift = (float)phase / GLYPH_PHASES;
    int index = stbtt_FindGlyphIndex(face, (int)character), left = 0, top = 0, right = 0, bottom = 0;
    stbtt_GetGlyphBitmapBoxSubpixel(face, index, scale, scale, shift, 0, &left, &top, &right, &bottom);
    Glyph glyph = {0, 0, (int16_t)(right - left), (int16_t)(bottom - top), (int16_t)left, (int16_t)top};
    if (!place(&glyph)) {
        atlas.overflowed = true;
        return (Glyph){0};
    }
    atlas.scratch_used = 0;
    stbtt_MakeGlyphBitmapSubpixel(face, &atlas.alpha[glyph.y * GLYPH_ATLAS_SIZE + glyph.x], glyph.width,
                                  glyph.height, GLYPH_ATLAS_SIZE, scale, scale, shift, 0, index);
    return glyph;
}

Glyph glyph_get(Font font, uint32_t character, int pixels, int phase)
{
    uint64_t key = (uint64_t)character << 32 | (uint64_t)pixels << 8 | (uint64_t)phase << 4 | font;
    size_t slot = slot_of(key);
    while (atlas.glyphs[slot].key != key && atlas.glyphs[slot].key != 0)
        slot = (slot + 1) % SLOTS;
    if (atlas.glyphs[slot].key == key)
        return atlas.glyphs[slot].glyph;
    if (atlas.glyph_count >= SLOTS * 3 / 4) {
        atlas.overflowed = true;
        return (Glyph){0};
    }
    atlas.glyph_count++;
    atlas.glyphs[slot].key = key;
    atlas.glyphs[slot].glyph = rasterise(font, character, pixels, phase);
    return atlas.glyphs[slot].glyph;
}

float glyph_advance(Font font, uint32_t character, uint32_t next)
{
    uint64_t key = (uint64_t)character << 32 | (uint64_t)next << 4 | font;
    size_t slot = slot_of(key);
    if (atlas.advances[slot].key != key) {
        const stbtt_fontinfo *face = face_for(font, character);
        if (face == NULL)
            return 0;
        int advance = 0;
        stbtt_GetCodepointHMetrics(face, (int)character, &advance, NULL);
        if (next != 0)
            advance += stbtt_GetCodepointKernAdvance(face, (int)character, (int)next);
        atlas.advances[slot].key = key;
        atlas.advances[slot].advance = (float)advance * stbtt_ScaleForMappingEmToPixels(face, 1);
    }
    return atlas.advances[slot].advance;
}

bool glyphs_overflowed(void)
{
    return atlas.overflowed;
}

void glyphs_hand_over(Frame *frame)
{
    frame->glyph_alpha = atlas.alpha;
    frame->glyph_top = atlas.changed_top;
    frame->glyph_bottom = atlas.changed_bottom;
    atlas.changed_top = atlas.changed_bottom = 0;
}
