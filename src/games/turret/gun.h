/* How the gun turns and when it fires. It knows nothing of the field, so a bot can use it to follow its own hands.
 */
#pragma once

#include "games/turret/turret.h"

/* Turns and reloads for one tick. Returns whether the gun fires, which it does only with a shot `free`. */
bool turret_gun_tick(TurretGun *gun, const TurretLevel *level, Input input, bool free);

/* The gun that a level starts with under a loadout. */
TurretGun turret_gun(const TurretLevel *level, TurretLoadout loadout);
