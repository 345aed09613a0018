/* What the facts say about a pack: stars, best scores, and which levels are open. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/save/fact_set.h"

typedef struct {
    int32_t best;
    int stars; /* every star ever earned, one bit each */
    bool won;
    bool paired; /* two have played it together */
} LevelProgress;

typedef struct {
    LevelProgress levels[PACK_LEVELS_MAX]; /* in the pack's order */
    int stars;                             /* their count over the map */
    int32_t best;                          /* the highest score on any level; for Words, the score */
    int current;                           /* the map level after the furthest one won without a gap, or the last */
    int64_t last_played;                   /* a fact's time, or 0 */
} Progress;

void progress_read(Progress *progress, const FactSet *facts, const Pack *pack, const char *player);

/* Endless levels and the first on the map are always open. Winning a level, alone or not, opens it and the next. */
bool progress_is_open(const Progress *progress, const Pack *pack, int index);
