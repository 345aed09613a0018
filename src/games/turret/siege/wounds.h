/* Hurting things: one body, all in a blast, or a chain of them by lightning. */
#pragma once

#include "games/turret/siege/siege.h"

enum { SIEGE_FLINCH_TICKS = 7 };

/* Hurts a target. One that is frozen takes double. */
void siege_hurt(Siege *siege, SiegeBody *body, int32_t damage, SiegeHaul *haul, Events *events);

typedef struct {
    Point at;
    int32_t radius; /* px */
    int32_t damage;
    int32_t freeze_ticks; /* for the bugs that live */
} SiegeBlast;

void siege_blast(Siege *siege, SiegeBlast blast, SiegeHaul *haul, Events *events);

/* Leaps from a place to the nearest target, and on from there, so many times. */
void siege_chain_lightning(Siege *siege, Point from, int32_t leaps, int32_t damage, SiegeHaul *haul,
                           Events *events);

/* Burns a lit barrel's fuse, and sets it off at the end. */
void siege_burn_fuse(Siege *siege, SiegeBody *barrel, Events *events);
