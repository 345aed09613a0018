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

typedef struct Progress {
    LevelProgress levels[PACK_LEVELS_MAX]; /* in the pack's order */
    int stars;                             /* their count over the map */
    int32_t best;        /* the highest score on any level; or the whole score, where points add up */
    int current;         /* the map level after the furthest one won without a gap, or the last */
    int64_t last_played; /* a fact's time, or 0 */
} Progress;

void progress_read(Progress *progress, const FactSet *facts, const Pack *pack, const char *player);

/* The `count_progress` of a game that saves runs. */
void progress_count_runs(Progress *progress, const FactSet *facts, const Pack *pack, const char *player);

/* All that one player has done, in a game whose points add up over its levels. */
typedef struct PlayerTotals {
    const char *player;
    int found, star_count;
    int stars;     /* of one level, a bit each */
    int32_t score; /* of a whole language */
    int64_t time;  /* of the latest fact */
} PlayerTotals;

/* Endless levels and the first on the map are always open. Winning a level, alone or not, opens it and the next. */
bool progress_is_open(const Progress *progress, const Pack *pack, int index);
