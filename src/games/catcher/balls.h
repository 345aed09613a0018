/* Balls from launch to leaving: their colours and their paths. */
#pragma once

#include "games/catcher/catcher.h"

void catcher_launch_balls(Catcher *game, Events *events);
void catcher_move_balls(Catcher *game, Events *events);

static inline bool catcher_in_flight(const CatcherBall *ball)
{
    return ball->serial != 0 && ball->fate == CATCHER_FLYING;
}

/* Where a ball is `age` ticks after its launch. The age may have a fraction, and is held within the ball's life.
 * Past the arrival, the path follows its fate. */
Point catcher_ball_place(const CatcherBall *ball, Fixed age);
