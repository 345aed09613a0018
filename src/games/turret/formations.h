/* What a wave is made of, and where and when each of its enemies comes. */
#pragma once

#include "games/turret/turret.h"

/* Fills in a wave, timed from its own start, and returns its size. The level, seed and index alone decide it. */
int32_t turret_plan_wave(const TurretLevel *level, uint32_t seed, int32_t wave,
                         TurretArrival arrivals[TURRET_WAVE_MAX + 1]);

/* How fast a wave's enemies move, as a percentage of their kinds' speeds. */
int32_t turret_wave_pace(const TurretLevel *level, int32_t wave);
