/* Turns the grid's rows into eighths and balls, ahead of their flights. Nothing that a player does changes this. */
#pragma once

#include "games/catcher/concert/concert.h"

/* Plans the count-in, and what follows it. */
void concert_start_plan(Concert *game, const Grid *grid);

/* Plans every eighth whose balls may be launched soon. */
void concert_plan(Concert *game, const Grid *grid);
