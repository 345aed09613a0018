/* Draws the three bosses, with their tells and the marks that lead to their openings. */
#pragma once

#include "engine/game.h"
#include "games/downward/descent/descent.h"

/* What is behind the blocks, and what is before them. */
void descent_draw_boss_behind(const Scene *scene);
void descent_draw_boss(const Scene *scene);

/* The Drill, over the ceiling's spikes, whose tips are at `ceiling_y`. */
void descent_draw_drill(const Scene *scene, float ceiling_y);

const char *descent_boss_name(DescentCell kind);
