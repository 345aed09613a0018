/* Missiles: firing them, where they go, and what a hit or a miss does to the magazine and the chain. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_MISSILE_HALF_WIDTH = 4, ALIENS_BALLOON_CLEAR_Y = 425 /* below this, a balloon is out of the way */ };

void aliens_fire(Aliens *game, Inputs inputs, Events *events);
void aliens_move_missiles(Aliens *game, Events *events);
