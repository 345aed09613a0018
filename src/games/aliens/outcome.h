/* How a run of Alien Landing ends, and what a win pays. */
#pragma once

#include "games/aliens/aliens.h"

typedef struct {
    Outcome outcome;
    const char *name; /* NULL while it is running */
} AliensEnding;

AliensEnding aliens_ending(const Aliens *game);

static inline bool aliens_is_over(const Aliens *game)
{
    return aliens_ending(game).outcome != OUTCOME_RUNNING;
}

/* How much of what a stage brings has been shot down, in percent. */
static inline int32_t aliens_cleared_percent(const Aliens *game)
{
    return int_percent(game->kills, game->targets);
}

/* Pays for the survivors, the accuracy and the energy left. */
void aliens_pay_for_win(Aliens *game);
