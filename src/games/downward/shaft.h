/* The rising shaft: its speed, and rows coming in at the bottom as others leave at the top. */
#pragma once

#include "games/downward/downward.h"

void downward_start_shaft(Downward *game);
void downward_raise_shaft(Downward *game, Events *events);

/* The middle of a platform at a tick. */
Fixed downward_platform_x(const Downward *game, const DownwardPlatform *platform, int32_t tick);

static inline bool downward_flipping(const Downward *game, const DownwardPlatform *platform)
{
    return game->ticks >= platform->flip_tick && game->ticks < platform->flip_tick + DOWNWARD_FLIP_TICKS;
}

static inline bool downward_in_grace(const Downward *game, const DownwardMiner *miner)
{
    return game->ticks - miner->hurt_tick < ticks_from_seconds(game->level.grace);
}
