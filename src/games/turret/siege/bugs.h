/* How the bugs move and what each kind does, and the shockwave that throws them back. */
#pragma once

#include "games/turret/siege/siege.h"

enum {
    SIEGE_SPIT_FROM = 250,  /* px: where a spitter stops */
    SIEGE_SPIT_TICKS = 150, /* between its globs */
    SIEGE_SURFACE_AT = 150, /* px: where a burrower comes up */
    SIEGE_HEAL_REACH = 80,
    SIEGE_HEAL_TICKS = 40,
    SIEGE_AIR_TICKS = 130,
    SIEGE_FALL_TICKS = 40, /* of a rock or a barrel: longer than a shot flies, so that no stray one meets it */
};

void siege_move_bodies(Siege *siege, Events *events);
void siege_release_shockwave(Siege *siege, Events *events);

/* From a shielded bug to the middle of its shield. */
Angle siege_shield_angle(const TurretLevel *level, const SiegeBody *bug);

/* Whether the bug's shield stops a shot that flies that way. */
bool siege_shield_blocks(const TurretLevel *level, const SiegeBody *bug, Angle heading);

/* Whether a spitter stands still to spit. */
bool siege_is_spitting(const SiegeBody *bug);
