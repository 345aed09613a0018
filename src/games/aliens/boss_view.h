/* Draws the mothership and the Adventure's three bosses. A part that can be hurt now has a target round it. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_draw_mother(const Scene *scene);

void aliens_draw_boss(const Scene *scene);

/* Where it is about to strike, and its health. They go over all else in the field. */
void aliens_draw_boss_warnings(const Scene *scene);

/* Asks for a boss's sprites ahead of its arrival. */
void aliens_prefetch_boss(AliensBossKind kind);
