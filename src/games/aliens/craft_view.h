/* Draws all that can be shot. Each state of a saucer has its own outline: a plain disc, wings in a bubble, jets, or
 * legs over a beam. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_draw_craft(const Scene *scene);
