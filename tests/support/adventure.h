/* Measures an Adventure against what every one must show. docs/adventures.md has the list. */
#pragma once

#include "arcade/run/pack.h"
#include "engine/bot.h"

enum { ADVENTURE_SEEDS_MAX = 50, ADVENTURE_STAGES = 18 };

/* What one way of playing made of one stage. */
typedef struct {
    int32_t win_percent, median_score, median_seconds; /* the last is of its wins */
    int32_t commonest_score_percent;
    int32_t star_percent[STARS];
    int32_t stalls; /* runs that had not ended after ten minutes */
} Tally;

typedef struct {
    Label id;
    Tally by[SKILL_COUNT];
    Tally pair;                    /* of experts */
    Tally blind_wins, blind_score; /* of the blind inputs that win most, and score most */
    Label blind_wins_name, blind_score_name;
    int32_t blind_stalls;
} StageMeasure;

typedef struct {
    int seeds;
    int blind_stride;    /* tries every nth blind input */
    int blind_try_seeds; /* on so many seeds, */
    int blind_finalists; /* and plays so many of the best by wins, and by score, on them all */
} Effort;

StageMeasure adventure_measure_stage(const Pack *pack, int index, Effort effort);

/* Adds a line for each demand that the stages don't meet. */
void adventure_find_faults(const StageMeasure *stages, int count, Buffer *faults);
