/* How a siege's bugs, rocks and barrels look. The turret is at (0, 0). */
#pragma once

#include "engine/game.h"
#include "games/turret/siege/siege.h"

void siege_draw_bugs(const Scene *scene);

/* Rings round the bugs that are about to bite. */
void siege_draw_threats(const Scene *scene);

/* The colour of a kind's splinters. */
Colour siege_colour_of(SiegeKind kind);

/* Where the body in a slot is in this frame. */
Vec siege_body_place(const Scene *scene, int slot);
