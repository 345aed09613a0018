/* The pool of bodies: each kind's figures, adding and removing one, and finding them by place. */
#pragma once

#include "base/random.h"
#include "games/turret/siege/siege.h"

/* A kind's speed, health, damage and points in this level. */
TurretBreed siege_breed(const TurretLevel *level, SiegeKind kind);

/* What killing one adds to the scrap meter. */
int32_t siege_scrap_of(SiegeKind kind);

/* How many slots one needs: a splitter keeps room for both its halves. */
int32_t siege_load_of(SiegeKind kind);

/* Returns NULL if there is no room. */
SiegeBody *siege_add_body(Siege *siege, SiegeKind kind, Angle bearing, Fixed distance);

/* So many bugs of a kind, in loose ranks of `abreast` that are `gap` px apart. */
typedef struct {
    SiegeKind kind;
    int32_t count, abreast, gap;
    int32_t haste_percent; /* added to their pace */
    int8_t spiral;
    bool worthless;
} SiegeCrowd;

/* Its first rank stands at `distance`. Those for which there is no room are left out. */
void siege_add_crowd(Siege *siege, SiegeCrowd crowd, Angle bearing, Fixed distance, Random *random);

void siege_remove_body(Siege *siege, SiegeBody *body);
void siege_place_body(SiegeBody *body, Point at);

/* Whether a hit could hurt it now: a bug, a barrel that is not yet lit, or an exposed part of a boss. */
bool siege_is_target(const Siege *siege, const SiegeBody *body);

/* The nearest target within `reach` of a place that has not just been hurt, or NULL. It is never a barrel,
 * which is the player's to set off. */
SiegeBody *siege_fresh_target(Siege *siege, Point from, Fixed reach);

/* The angle that a length covers at a distance from the turret. */
int32_t siege_angle_at(Fixed distance, Fixed length);

/* Whether a line from the turret, `half_width` to each side, touches the body. `way` has length 1. */
bool siege_is_in_line(const SiegeBody *body, Point way, Fixed half_width);
