/* Turns the uneven time between frames into whole ticks, so that play has one speed on every display. */
#pragma once

#include "base/ticks.h"

/* Five ticks a frame keep the speed down to 12 frames a second. Slow frames are uneven too, so the ticks that one
 * frame leaves over wait for the next. More than that is a stall: the game waits for the player, and drops the
 * time. */
enum { CLOCK_TICKS_A_FRAME_MAX = 5, CLOCK_LATE_TICKS_MAX = 3 };

typedef struct {
    double owed_ticks; /* below 1 between frames: how far the picture is into the next tick */
    int late_ticks;
} Clock;

/* How many ticks to run for a frame that comes `seconds` after the last. */
static inline int clock_advance(Clock *clock, double seconds)
{
    clock->owed_ticks += clock->late_ticks + (seconds > 0 ? seconds * TICKS_PER_SECOND : 0);
    if (clock->owed_ticks >= CLOCK_TICKS_A_FRAME_MAX + CLOCK_LATE_TICKS_MAX + 1)
        clock->owed_ticks = CLOCK_TICKS_A_FRAME_MAX;
    int due = (int)clock->owed_ticks, ticks = int_min(due, CLOCK_TICKS_A_FRAME_MAX);
    clock->owed_ticks -= due;
    clock->late_ticks = due - ticks;
    return ticks;
}
