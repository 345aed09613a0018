/* Stills: parts of the picture that are painted to a texture when they change, and copied in every other frame. A
 * backdrop of a dozen layers then costs what one does.
 *
 *     static void paint_valley(const void *look)
 *     {
 *         const int *scenery = look;
 *         ... fill draw_visible() ...
 *     }
 *
 *     DRAW_STILL(paint_valley, scenery);
 *
 * A painter may read its look, draw_visible(), constants, strings and settings, and nothing else: no clock, no
 * state of a run, and no controls. It is called again when the look's bytes, the scale, the settings or the
 * textures have changed. Where it paints nothing, or thinly, what lies behind shows through. */
#pragma once

#include "gfx/draw.h"

typedef struct {
    void (*paint)(const void *look);
    const void *look; /* a number, or a struct with no padding, whose pointers lead only to constants */
    size_t look_size;
    /* Set this if draw_move takes it further than a shake does. Then only what comes into view is painted, so the
     * painter must give each place the same picture wherever draw_visible() is. */
    bool scrolls;
} Still;

/* DRAW_STILL(paint_rock, stratum, .scrolls = true), where `stratum` is a variable. */
#define DRAW_STILL(painter, ...) DRAW_STILL_WITH(painter, __VA_ARGS__, )
#define DRAW_STILL_WITH(painter, variable, ...)                                                                    \
    still_draw(&(const Still){.paint = (painter), .look = &(variable), .look_size = sizeof(variable), __VA_ARGS__})
void still_draw(const Still *still);

/* Has every still painted again. */
void stills_forget(void);
