/* The three worlds' ground, seen from above, with the turret's place at (0, 0). */
#pragma once

#include "gfx/sheet.h"

/* As the level key `world` numbers them. */
enum { SIEGE_OASIS = 1, SIEGE_ICE, SIEGE_VOLCANO };

enum { SIEGE_SCENERY_KINDS = 6 };

/* A world's scenery: the commonest first, and its pool last. */
const Sprite *siege_scenery_of(int world);

/* A stage that is in no world has the desert of its `scenery`. */
void siege_draw_ground(int world, int scenery);
void siege_draw_weather(int world, float seconds);

/* The floor alone, for a cover. */
void siege_paint_floor(int world, int scenery);
