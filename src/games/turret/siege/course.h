/* A siege from the top: its start, the order of a tick, its result and its hash. */
#pragma once

#include "games/turret/siege/siege.h"

void siege_start(Siege *siege, const RunStart *run);
void siege_tick(Siege *siege, const Grid *grid, Inputs inputs, Events *events);

/* Its endings are those of turret_rules. */
Status siege_status(const Siege *siege);
void siege_hash(const Siege *siege, Hash *hash);
