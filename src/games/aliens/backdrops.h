/* The backdrops of the Adventure's worlds: a farm at dusk, a harbour in a storm, and a moon base. Full-size scenery
 * stands beside the field. Inside it, scenery is small and dim, so that the people stand out. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_draw_backdrop(const Scene *scene);

/* Streaks that show which way the wind blows, in a level that has any. */
void aliens_draw_wind(const Scene *scene);

/* Paints a world in the field's pixels, over all that is visible. It is for a still. */
void aliens_paint_world(int world, int scenery);
