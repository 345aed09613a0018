/* What the facts say about a pack: stars, best scores, which levels are open, and the tables of top runs. */
#pragma once

#include "arcade/ledger.h"
#include "arcade/pack.h"

typedef struct {
    int32_t best;
    int stars; /* every star ever earned, one bit each */
    bool won;
} LevelProgress;

typedef struct {
    LevelProgress levels[PACK_LEVELS_MAX]; /* in the pack's order */
    int stars;                             /* their count over the map */
    int32_t best;                          /* the highest score on any level; for Words, the score */
    int current;                           /* the map level after the furthest one won without a gap, or the last */
    int64_t last_played;                   /* a fact's time, or 0 */
} Progress;

void progress_read(Progress *progress, const Ledger *ledger, const Pack *pack);

/* Endless levels and the first on the map are always open. Winning a level, alone or not, opens it and the next. */
bool progress_is_open(const Progress *progress, const Pack *pack, int index);

/* Fills `top` with a level's best runs by that many players, the earlier first among equals, and returns how many.
 */
int progress_top_runs(const Ledger *ledger, const Pack *pack, const Level *level, int players, const Fact **top,
                      int most);
