/* How a miner walks, falls and lands, and what each platform does to it. */
#pragma once

#include "games/downward/downward.h"

void downward_start_miners(Downward *game, int count);
void downward_move_miner(Downward *game, int index, int32_t buttons, Events *events);

/* Pixels a tick for a miner that stands on a platform and steers by -1, 0 or 1. */
Fixed downward_stride(const DownwardLevel *level, const DownwardPlatform *platform, int32_t steer);
