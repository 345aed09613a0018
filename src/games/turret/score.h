/* What a kill earns and what an arrival costs. Kills in quick succession make a combo, and damage breaks it. */
#pragma once

#include "games/turret/turret.h"

void turret_score_kill(Turret *game, const TurretEnemy *enemy, Events *events);
void turret_damage_base(Turret *game, const TurretEnemy *enemy, Events *events);
void turret_run_down_combo(Turret *game);

/* What the combo multiplies a kill's points by. */
int32_t turret_multiplier(const Turret *game);
