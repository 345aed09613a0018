/* Measuring the Tour, and what each modifier does to a bot's results. */
#pragma once

#include "arcade/tour/tour_bot.h"

typedef struct {
    int tours, wins, first_acts, stages;
    int taken_in_wins[CATALOGUE_MAX]; /* how many wins had each perk */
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
