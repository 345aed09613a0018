/* What falls from the sky: bombs and pick-ups. */
#pragma once

#include "games/aliens/aliens.h"

/* How wide a drop is to each side. */
int32_t aliens_drop_radius(AliensDropKind kind);

/* Drops something that hurts, unless the sky has too many of them already. Returns whether it did. */
bool aliens_drop_bomb(Aliens *game, AliensDropKind kind, Point at, Fixed drift, Events *events);

/* Throws `count` of them to come down `gap` pixels apart, with the middle of the fan on the nearest launcher. */
void aliens_drop_fan(Aliens *game, AliensDropKind kind, Point at, int32_t count, int32_t gap, Events *events);

void aliens_drop_pickup(Aliens *game, AliensDropKind kind, Point at, Events *events);

/* Drops one of a kind drawn by the level's shares, on that percent of the calls. */
void aliens_maybe_drop_pickup(Aliens *game, Point at, int32_t percent, Events *events);

void aliens_move_drops(Aliens *game, Events *events);
