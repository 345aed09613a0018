/* Shots: leaving the barrel, flying and hitting. */
#pragma once

#include "games/turret/turret.h"

void turret_aim_and_fire(Turret *game, Input input, Events *events);
void turret_move_shots(Turret *game, Events *events);
