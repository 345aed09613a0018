/* The Dreadnought, the moon's boss.
 *
 * Its four guns take turns with their lasers, two at once when only two are left, and a gun can be hurt while it is
 * hot. Then the core sweeps most of the ground with a laser of its own, and opens to cool. At half its health it
 * turns frantic. */
#pragma once

#include "games/aliens/boss_moves.h"

enum { DREADNOUGHT_CORE, DREADNOUGHT_GUNS = 4 };
enum { DREADNOUGHT_GUNS_FIRE, DREADNOUGHT_SWEEPS, DREADNOUGHT_FRANTIC };
enum { DREADNOUGHT_LASER_HALF_WIDTH = 14 };

extern const AliensBossRules aliens_dreadnought;
