/* Time as the rules know it: whole ticks, 60 a second. */
#pragma once

#include "base/fixed.h"

enum { TICKS_PER_SECOND = 60 };

/* The tick of something that hasn't happened. */
enum { TICK_NEVER = -1000000 };

/* Seconds as the nearest whole number of ticks. */
static inline int32_t ticks_from_seconds(Fixed seconds)
{
    return (int32_t)(((int64_t)seconds * TICKS_PER_SECOND + FIXED_ONE / 2) / FIXED_ONE);
}

/* A rate a second as a rate a tick. */
static inline Fixed per_tick(Fixed per_second)
{
    return per_second / TICKS_PER_SECOND;
}

/* A countdown that carries its remainder, so one of 0.125 s (7.5 ticks) fires eight times a second. */
typedef struct {
    Fixed ticks_left;
} Timer;

/* Counts one tick down. A timer that is already due stays as it is. */
static inline void timer_tick(Timer *timer)
{
    timer->ticks_left = timer->ticks_left > 0 ? timer->ticks_left - FIXED_ONE : 0;
}

static inline bool timer_due(Timer timer)
{
    return timer.ticks_left <= 0;
}

/* Starts a due timer's next interval, of at most 500 seconds. */
static inline void timer_wind(Timer *timer, Fixed seconds)
{
    timer->ticks_left += seconds * TICKS_PER_SECOND;
}
