/* The pool of things in the sky, and what can be told of one by looking at it. */
#pragma once

#include "games/aliens/aliens.h"

enum {
    ALIENS_CARRIER_MINIS = 5,
    ALIENS_SHIELD_HALF_WIDTH = 76, /* a warden's */
    ALIENS_SHIELD_DEPTH = 55,
    ALIENS_SHIELD_GAP = 16, /* to each side of the warden, where missiles get through */
};

typedef struct {
    int32_t half_width, half_height;
} AliensSize;

AliensSize aliens_size(const Aliens *game, const AliensUfo *ufo);

/* How many hits kill one that is new. */
int32_t aliens_toughness(const Aliens *game, AliensKind kind);

/* How many more things a stage's sky has slots for. A carrier holds slots for its minis too. */
int32_t aliens_sky_room(const Aliens *game);

/* Puts a new thing in a stage's sky, which must have room for it. It is free and standing by. */
AliensUfo *aliens_sky_add(Aliens *game, AliensKind kind, Point at);

/* Whether nothing is left that could be shot for points or do harm. */
bool aliens_sky_is_empty(const Aliens *game);

/* For how many ticks a UFO has been cloaked, or 0. It can still be hit. */
int32_t aliens_cloaked_ticks(const Aliens *game, const AliensUfo *ufo);

/* A warden's shield is up while it holds its place. */
static inline bool aliens_shield_is_up(const AliensUfo *ufo)
{
    return ufo->kind == ALIENS_WARDEN && aliens_is_flying(ufo) && ufo->phase == ALIENS_IN_FORMATION;
}

/* Whether a craft is inside some warden's shield, where no blast reaches it. */
bool aliens_is_covered(const Aliens *game, const AliensUfo *ufo);

/* Whether a missile that rises through `x`, from `low_y` to `high_y`, meets a warden's shield. */
bool aliens_shield_stops(const Aliens *game, Fixed x, Fixed low_y, Fixed high_y);
