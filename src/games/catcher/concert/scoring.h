/* What catches earn and mistakes cost: points, the chain, Fever and lives. */
#pragma once

#include "games/catcher/concert/concert.h"

/* For a ball that has just got its grade. `late_ticks` is negative for an early press. */
void concert_score_catch(Concert *game, const ConcertBall *ball, int32_t late_ticks, Events *events);

/* For a comet that was held to its end, or a cracked ball that got its second press. */
void concert_score_trick(Concert *game, const ConcertBall *ball, Events *events);

/* For a ball that was missed, or wrongly caught. */
void concert_score_mistake(Concert *game, const ConcertBall *ball, Events *events);

/* Halves the chain and ends the streak, at no cost in lives. */
void concert_cut_chain(Concert *game, int side, Events *events);

/* Pays for the lives that are left and for steady timing. */
void concert_score_finish(Concert *game);

/* How many presses caught a ball. */
int32_t concert_timed_catches(const Concert *game);

/* Starts a Fever unless there is one, and has it last at least so much longer. */
void concert_keep_fever(Concert *game, int32_t eighths, int side, Events *events);

/* For a ball that is in the air at a blast. */
void concert_score_charm(Concert *game);
