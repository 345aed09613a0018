/* The order of waves: beginning one, letting its enemies in, calling the next early and moving on. */
#pragma once

#include "games/turret/turret.h"

void turret_call_wave(Turret *game, Events *events);
void turret_admit_arrivals(Turret *game, Events *events);

/* Counts the waves cleared, and on a clear field offers an upgrade or begins the next wave. */
void turret_advance_waves(Turret *game, Events *events);

/* Whether an arrival's marker shows at the rim. It does for the level's `warning` before the arrival's tick. */
bool turret_marked(const Turret *game, const TurretArrival *arrival);

/* Counts by kind the enemies still to come in the waves that have begun. When those are all in, it counts the next
 * wave instead. Returns the number of the latest wave counted, from 1, or 0 when nothing more will come. */
int32_t turret_incoming(const Turret *game, int32_t counts[TURRET_KIND_COUNT]);

/* What calling the next wave now would pay, or 0 when it can't be called. */
int32_t turret_call_bonus(const Turret *game);
