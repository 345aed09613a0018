/* Draws a concert's field, layer by layer. */
#pragma once

#include "engine/game.h"

void concert_draw(const Scene *scene);
