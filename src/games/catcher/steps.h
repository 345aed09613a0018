/* What Catcher's rule files share: the steps of a tick, which rules.c puts in order. */
#pragma once

#include "base/random.h"
#include "games/catcher/catcher.h"

/* Each kind of thing has its own random numbers, so one seed is one challenge whatever the player does. */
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

/* keys.c */

enum { CATCHER_LEVEL_KEY_COUNT = sizeof(CatcherLevel) / sizeof(int32_t) };

extern const Param catcher_level_params[];

/* bars.c */

void catcher_start_bars(Catcher *game);
void catcher_arm_bars(Catcher *game, Input input, Events *events);
void catcher_recolour_bars(Catcher *game, Events *events);
CatcherChange catcher_change_after(const Catcher *game, int side, CatcherChange change);

/* Any colour in play but that one. */
CatcherColour catcher_other_colour(const Catcher *game, Random *random, CatcherColour colour);

/* schedule.c */

void catcher_start_lanes(Catcher *game);
void catcher_plan_balls(Catcher *game);

/* The least time between two arrivals at one bar, at the present pace. */
int32_t catcher_gap_ticks(const Catcher *game);

/* balls.c */

void catcher_launch_balls(Catcher *game, Events *events);
void catcher_move_balls(Catcher *game, Events *events);

static inline bool catcher_in_flight(const CatcherBall *ball)
{
    return ball->serial != 0 && ball->fate == CATCHER_FLYING;
}

/* mega.c */

void catcher_start_mega(Catcher *game);
void catcher_move_mega(Catcher *game, Events *events);

/* judge.c */

void catcher_judge_arrivals(Catcher *game, Events *events);

/* bot.c */

Input catcher_bot(const void *seen, Bot *bot);
