/* Draws the people: farmers and their cows, harbour folk, or astronauts. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_draw_people(const Scene *scene);

/* The `index`th of a world's people, jumping for joy with their feet at `foot`. */
void aliens_draw_cheering(int world, int index, Vec foot, float scale, float seconds);
