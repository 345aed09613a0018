/* A concert's rules from the top: the start, the order of a tick, the result and the hash. */
#pragma once

#include "games/catcher/concert/concert.h"

void concert_start(Concert *game, const RunStart *run);
void concert_tick(Concert *game, const Grid *grid, Inputs inputs, Events *events);

/* Its endings are "encore" and "boss" (won), and "missed", "wrong" and "outplayed" (lost). */
Status concert_status(const Concert *game);

void concert_hash(const Concert *game, Hash *hash);
