/* Draws a stage: the order of its layers, the miners and the ceiling. */
#pragma once

#include "engine/game.h"

void descent_draw(const Scene *scene);
