/* How the Worm, the Hive and the Titan look. The turret is at (0, 0). */
#pragma once

#include "engine/game.h"

void siege_draw_boss(const Scene *scene);

/* Marks on the parts that can be hurt, and the ring that fills as an attack is broken. */
void siege_draw_boss_signs(const Scene *scene);
