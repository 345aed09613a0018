/* Copies a part of the picture from the frame before, which is far quicker than drawing it again:
 *
 *     if (kept_begin(KEPT_KEY(scenery), KEPT_SHAKE)) {
 *         ... draw it, within one layer and with no controls ...
 *         kept_end();
 *     }
 *
 * The key must differ whenever the drawing would. It need not cover the transform, the screen's size, the sheets
 * that are ready, the glyphs, the language or the preferences. */
#pragma once

#include "base/hash.h"
#include "gfx/geometry.h"

/* A key made of the calling function and some whole numbers. More can be added with base/hash.h. */
#define KEPT_KEY(...)                                                                                              \
    kept_key((const int64_t[]){(intptr_t) __func__, __VA_ARGS__}, 1 + COUNT_OF(((const int64_t[]){__VA_ARGS__})))
Hash kept_key(const int64_t *values, int count);

void kept_key_add_rect(Hash *key, Rect rect);

/* A slack that covers a shaken screen. */
#define KEPT_SHAKE 20.0F

/* Copies the part and returns false, or returns true for the caller to draw it and then call kept_end.
 * With a `slack`, in units, draw_visible() is that much larger on each side, and the part may move that far before
 * it is drawn again. Text needs a slack of 0, as it is placed on whole pixels. Under a clip, nothing is copied. */
bool kept_begin(Hash key, float slack);

void kept_end(void);

/* Has every part drawn afresh. */
void kept_forget(void);
