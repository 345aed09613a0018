/* A stage's grid: what its cells and words stand for, and playing its rows. */
#pragma once

#include "games/turret/siege/siege.h"

extern const GridFormat siege_grid_format;

void siege_start_rows(Siege *siege, const Grid *grid);

/* Plays the row that is due, and notes the win after the last. */
void siege_play_rows(Siege *siege, const Grid *grid, Events *events);
