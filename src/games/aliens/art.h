/* What the parts of Alien Landing's picture share. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

#define ALIENS_ACCENT RGB(0xA6F04A)
#define ALIENS_SHIELD_COLOUR RGB(0x6FF0FF)

enum { ALIENS_STREET_Y = ALIENS_GROUND + 20 }; /* where things on the ground stand */

/* The Adventure's worlds, as the level key `world` numbers them. */
enum { ALIENS_FARM = 1, ALIENS_HARBOUR, ALIENS_MOON };

/* A tractor beam from a point down to the ground, that wide to each side at its foot. */
void aliens_draw_beam(Vec from, float half_width, float opacity, float seconds);

/* Whatever flies straight is shown a part of a tick back along its way. */
Vec aliens_flight_place(const Scene *scene, Point at, Point velocity);

/* All that is visible above a height. */
Rect aliens_sky_down_to(float y);
