/* Turns the uneven time between frames into whole ticks, so that play has one speed on every display. */
#pragma once

#include "base/ticks.h"

/* After a longer stall the game waits for the player, and the lost time is dropped. */
enum { CLOCK_TICKS_A_FRAME_MAX = 5 };

typedef struct {
    double owed_ticks; /* below 1 between frames: how far the picture is into the next tick */
} Clock;

/* How many ticks to run for a frame that comes `seconds` after the last. */
static inline int clock_advance(Clock *clock, double seconds)
{
    clock->owed_ticks += seconds > 0 ? seconds * TICKS_PER_SECOND : 0;
    if (clock->owed_ticks >= CLOCK_TICKS_A_FRAME_MAX + 1)
        clock->owed_ticks = CLOCK_TICKS_A_FRAME_MAX;
    int ticks = (int)clock->owed_ticks;
    clock->owed_ticks -= ticks;
    return ticks;
}
