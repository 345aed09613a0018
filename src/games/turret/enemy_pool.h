/* The enemies on the field: their sizes, which can be seen, and room for another. */
#pragma once

#include "games/turret/turret.h"

/* How near a kind's centre a shot must come to touch it. */
Fixed turret_radius(TurretKind kind);

/* Whether the slot holds an enemy that no sandstorm hides. */
bool turret_sees(const Turret *game, const TurretEnemy *enemy);

int32_t turret_enemy_count(const Turret *game);

/* Puts an enemy on the field at that distance, or returns NULL when the pool is full. */
TurretEnemy *turret_spawn(Turret *game, TurretArrival arrival, Fixed distance);
