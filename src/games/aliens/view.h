/* Draws Alien Landing's field. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_draw(const Scene *scene);
