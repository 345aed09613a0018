/* The pictures on cards, which are stills (gfx/still.h) so that a menu full of them is cheap to draw. */
#pragma once

#include "engine/look.h"

/* DRAW_STILL for a card, wherever it is: the painter has (0, 0) at the top left of `rect`, and may paint as far as
 * `spill` outside it. */
#define DRAW_CARD_FACE(rect, spill, painter, variable)                                                             \
    card_face_draw(rect, spill,                                                                                    \
                   &(const Still){.paint = (painter), .look = &(variable), .look_size = sizeof(variable)})
void card_face_draw(Rect rect, float spill, const Still *still);

/* A game's cover, with its corners rounded off in the colour that is behind it. */
void card_paint_cover(const GameLook *game, Rect rect, float radius, Colour behind);
