/* A siege's picture: the field, the gun and what it fires. */
#pragma once

#include "engine/game.h"
#include "games/turret/siege/siege.h"

void siege_draw(const Scene *scene);
