/* The Titan. It prowls round the turret, paws the ground and charges. First only its four legs can be hurt. Without
 * them its shell cracks, and is open whenever it is not resting. At half its shell it also erupts in globs. */
#pragma once

#include "games/turret/siege/fight.h"

enum { SIEGE_TITAN_LEGS = 4 }; /* parts 1 and 2 are its right legs, front and back; 3 and 4 its left */

extern const SiegeBossRules siege_titan;

static inline Angle siege_titan_heading(const SiegeFight *fight)
{
    return fight->bearing + ANGLE_HALF + fight->turn;
}
