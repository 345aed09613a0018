/* A stage's grid: what its cells and words stand for, and playing its rows. */
#pragma once

#include "games/turret/siege/siege.h"

extern const GridFormat siege_grid_format;

/* All that a grid sends. */
typedef struct {
    int32_t counts[SIEGE_KIND_COUNT];
    int32_t bugs, scrap;
    int32_t bosses; /* one bit for each SiegeBossKind */
} SiegeCensus;

SiegeCensus siege_census(const Grid *grid);

void siege_start_rows(Siege *siege, const Grid *grid);

/* Plays the row that is due, and notes the win after the last. */
void siege_play_rows(Siege *siege, const Grid *grid, Events *events);
