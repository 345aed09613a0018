/* How Words looks: a writing desk by lamplight. */
#pragma once

#include "engine/look.h"

#define DESK_CREAM RGB(0xF6E3B4)
#define DESK_INK RGB(0x42210F)
#define DESK_FADED_INK RGB(0x74502A)
#define DESK_CARD RGB(0xFFFAEC)
#define DESK_TEAL RGB(0x1E6E66)
#define DESK_BUTTON RGB(0x64402A)
#define DESK_RED RGB(0xB02030)

#define DESK_TILE_SHAPE (104.0F / 96) /* a tile's height to its width */

/* Planks over all that is visible. */
void desk_draw_wood(void);

/* The same, darkening toward the top, behind a puzzle. */
void desk_draw_backdrop(void);

void desk_draw_paper(Rect rect);

/* A dark hollow in the desk, for light text. */
void desk_draw_hollow(Rect rect);

/* A letter tile. `zoom` is for animation, and may be 0. */
void desk_draw_tile(uint16_t letter, Rect rect, bool used, float zoom);

void desk_draw_lamp(Vec centre, float scale);
