/* Turns the grid's rows into eighths and balls, ahead of their flights. Nothing that a player does changes this. */
#pragma once

#include "games/catcher/concert/concert.h"

/* Plans the count-in, and what follows it. */
void concert_start_plan(Concert *game, const Grid *grid);

/* Plans every eighth whose balls may be launched soon. */
void concert_plan(Concert *game, const Grid *grid);

/* How long a ball flies on a path. */
int32_t concert_flight_ticks(const CatcherLevel *level, TunePath path);
