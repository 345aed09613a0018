/* Measuring the Tour, and what each modifier does to a bot's results. */
#pragma once

#include "arcade/tour/tour_bot.h"

enum { TOUR_ACTS = TOUR_STAGES / TOUR_ACT_STAGES };

typedef struct {
    int tours, wins, first_acts, stages;
    int taken_in_wins[CATALOGUE_MAX];                             /* how many wins had each perk */
    int played[GAMES_MAX][TOUR_ACTS], lost[GAMES_MAX][TOUR_ACTS]; /* stages, by action game and act */
} TourTally;

/* Over the seeds from 1. */
TourTally tours_measure(Skill skill, int rank, PerkSet perks, int seeds);

typedef struct {
    int runs, wins;
    int64_t points; /* that the wins would pay in a Tour */
    uint64_t hash;  /* of every result */
} Effect;

const Pack *tours_adventure(const GameRules *rules);

/* A bot on five stages from the last two acts, each with that act's pressure and the modifier, which may be NULL.
 */
Effect tours_effect(const GameRules *rules, const CatalogueEntry *modifier, Skill skill, int seeds);

/* Plays every stage so many times, each with a random set of modifiers, a random bot or none, and one player or
 * two. A run that has not ended after ten minutes, or whose score or pace is out of range, fails the test. Returns
 * how many it played. */
int tours_try_random_sets(int times);
