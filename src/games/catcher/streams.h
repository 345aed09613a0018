/* Each kind of thing has its own random numbers, so one seed is one challenge whatever the player does. */
#pragma once

#include "base/random.h"
#include "games/catcher/catcher.h"

typedef enum {
    CATCHER_STREAM_PALETTE,
    CATCHER_STREAM_CHANGE_TIME,
    CATCHER_STREAM_CHANGE_COLOUR,
    CATCHER_STREAM_SWAP,
    CATCHER_STREAM_GROUP,
    CATCHER_STREAM_TARGET,
    CATCHER_STREAM_BALL,
    CATCHER_STREAM_MEGA,
    CATCHER_STREAM_MEGA_COLOUR,
} CatcherStream;

static inline Random catcher_random(const Catcher *game, CatcherStream stream, int side, int32_t index)
{
    return random_keyed(game->seed, (uint32_t)stream * CATCHER_SIDES + (uint32_t)side, (uint32_t)index);
}

static inline int32_t catcher_draw_ticks(Random *random, Fixed least_seconds, Fixed most_seconds)
{
    return random_between(random, ticks_from_seconds(least_seconds), ticks_from_seconds(most_seconds));
}
