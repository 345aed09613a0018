/* Draws a concert's balls, in the layers that view.c puts in order. */
#pragma once

#include "engine/game.h"

/* The rings that close on the bars. */
void concert_draw_rings(const Scene *scene);

/* For BLEND_ADD. */
void concert_draw_trails(const Scene *scene);

void concert_draw_balls(const Scene *scene);

/* What hides veiled balls, while there are any. */
void concert_draw_veil(const Scene *scene);
