/* Enemies: how each kind walks, and what a hit does to it. They move by bearing and distance from the turret. */
#pragma once

#include "games/turret/turret.h"

void turret_move_enemies(Turret *game, Events *events);

/* Whether the enemy's shield, turned on by `ticks`, stops a shot with that heading. */
bool turret_shield_blocks(const TurretLevel *level, const TurretEnemy *enemy, Angle heading, int32_t ticks);

/* Takes one health, and if that was the last, scores the kill. */
void turret_hurt_enemy(Turret *game, TurretEnemy *enemy, Point at, Events *events);

/* The angle by which a dart of that age is off the middle of its lane. */
int32_t turret_dart_weave(const TurretLevel *level, int32_t age);
