/* Judges presses against balls: the grades, and what comets, cracked balls and traps ask for. */
#pragma once

#include "games/catcher/concert/concert.h"

/* Takes one bar's button for this tick, and settles the balls that are due on it. */
void concert_judge(Concert *game, int side, bool held, Events *events);

/* Frees the balls that have left the field. */
void concert_sweep_balls(Concert *game);

/* How late a press would be for the ball now, allowing for the player's lag. */
static inline int32_t concert_lateness(const Concert *game, const ConcertBall *ball)
{
    return game->ticks - game->hands[ball->side].lag_ticks - ball->arrival_tick;
}
