/* Where a concert's balls are on the screen. */
#pragma once

#include "engine/game.h"
#include "games/catcher/concert/concert.h"

/* Where a ball touches a bar. */
static inline Vec concert_target(int side)
{
    return vec_move(from_point(catcher_bar_place(side)), 0, -CATCHER_BALL_RADIUS - 3);
}

static inline Vec concert_boss_place(void)
{
    return (Vec){CATCHER_WIDTH / 2.0F, 140};
}

/* The rules' clock as a frame shows it, which is the moment that the music has reached. */
static inline float concert_shown_tick(const Scene *scene)
{
    return scene->seconds * TICKS_PER_SECOND;
}

/* At a tick that may have a fraction. Past its arrival the ball falls on through the bar. */
Vec concert_ball_place(const Concert *game, const ConcertBall *ball, float tick);

/* How the wind blows, in a level that has one: from -1 to 1. */
float concert_gust(float tick);
