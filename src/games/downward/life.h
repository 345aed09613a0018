/* A miner's points and lives. */
#pragma once

#include "games/downward/downward.h"

void downward_score(Downward *game, int index, int32_t points, Events *events);
void downward_hurt(Downward *game, int index, DownwardFate by, Events *events);
void downward_put_out(Downward *game, int index, DownwardFate fate, Events *events);
