/* The two bosses. Each circles and lets minions out, warns, and charges; enough hits break the charge and stun it.
 *
 * The Dune King circles one way, drops crawlers, charges straight and then circles back the other way. The Hive
 * Queen swings to and fro behind a shield, lays broods of three, and drops the shield to charge on a curve. */
#pragma once

#include "games/turret/turret.h"

/* Sets a boss's advance and swing for this tick, and takes it from move to move. */
void turret_steer_boss(Turret *game, TurretEnemy *boss, Events *events);
