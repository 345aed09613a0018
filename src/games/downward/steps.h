/* What Downward's rule files share: the steps of a tick, which rules.c puts in order. */
#pragma once

#include "base/random.h"
#include "games/downward/downward.h"

enum { DOWNWARD_HALF_MINER = DOWNWARD_MINER_WIDTH / 2 };

/* keys.c */

enum { DOWNWARD_LEVEL_KEY_COUNT = sizeof(DownwardLevel) / sizeof(int32_t) };

extern const Param downward_level_params[];
extern const Param downward_option_params[1];

/* shaft.c */

void downward_start_shaft(Downward *game);
void downward_raise_shaft(Downward *game, Events *events);

/* rows.c */

/* The next row's platform. It follows from the seed and the two rows above it, whatever the player does. */
DownwardPlatform downward_draw_row(const Downward *game, int32_t row);

/* miners.c */

void downward_start_miners(Downward *game, int count);
void downward_move_miner(Downward *game, int index, int32_t buttons, Events *events);

/* A fall's speed one tick later. */
static inline Fixed downward_pull(const DownwardLevel *level, Fixed fall)
{
    return int_min(fall + per_tick(per_tick(level->gravity)), per_tick(level->fall_speed));
}

/* Pixels a tick for a miner that stands on a platform and steers by -1, 0 or 1. */
Fixed downward_stride(const DownwardLevel *level, const DownwardPlatform *platform, int32_t steer);

/* Whether a miner can rest on it, or at least get on from it unhurt. */
static inline bool downward_is_haven(DownwardKind kind)
{
    return kind != DOWNWARD_SPIKY && kind != DOWNWARD_SPRING;
}

/* life.c */

void downward_score(Downward *game, int index, int32_t points, Events *events);
void downward_hurt(Downward *game, int index, DownwardFate by, Events *events);
void downward_put_out(Downward *game, int index, DownwardFate fate, Events *events);

/* bot.c */

Input downward_bot(const void *seen, Bot *bot);
