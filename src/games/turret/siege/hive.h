/* The Hive. It drifts round the turret inside a turning ring of plates, and its eye can be hurt only through a gap.
 * The ring whirls before each swarm, and afterward stops with a gap toward the turret. Plates can be broken, and
 * grow back with each phase. Its second phase adds darts, and its third globs. */
#pragma once

#include "games/turret/siege/fight.h"

enum { SIEGE_HIVE_PLATES = 6 };

extern const SiegeBossRules siege_hive;

/* From the eye to a plate, counted from 1. */
Angle siege_hive_plate_angle(const SiegeFight *fight, int plate);
