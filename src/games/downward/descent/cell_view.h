/* Draws the cells that are in sight: blocks, water, draughts and flames, and the gems and creatures among them. */
#pragma once

#include "engine/game.h"

/* In this order, with a boss and any darkness between the two. */
void descent_draw_blocks(const Scene *scene);
void descent_draw_things(const Scene *scene);

/* A stream of lava of so many cells, from a place. `angle` is 0 for upward. */
void descent_draw_flame(const Scene *scene, Vec from, float angle, int cells);
