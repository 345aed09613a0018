/* The Worm. It rumbles under a new hole, surfaces, curls toward the turret and opens its mouth to bite. The mouth
 * is its only weak spot. Its second phase adds globs, and its third burrowers and speed. */
#pragma once

#include "games/turret/siege/fight.h"

enum {
    SIEGE_WORM_PARTS = 10, /* the head, the segments and the tail */
    SIEGE_WORM_DIVE = 470, /* px along its way, where it goes back in */
};

extern const SiegeBossRules siege_worm;

/* A place on its way, so many px from the hole that it comes from. */
Point siege_worm_way(const SiegeFight *fight, Fixed along);

/* How far along that way a part is. */
Fixed siege_worm_along(const SiegeFight *fight, int part);
