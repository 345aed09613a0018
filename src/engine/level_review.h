/* What a game can tell of a level without playing it. arcade/run/level_warnings.h makes warnings of it. */
#pragma once

#include "base/str.h"

enum { REVIEWED_STATS_MAX = 32 };

/* Lets a review that searches be done a little at a time. Start from {.ticks_max = N}, and review the same level
 * again for as long as `unfinished` comes back set. Then, or to give up, pass `memory` to memory_free. */
typedef struct {
    int32_t ticks_max; /* about how many ticks of the rules one call may play */
    void *memory;      /* the game's own, from memory_new */
    bool unfinished;
} ReviewWork;

typedef struct {
    ReviewWork *work;        /* NULL to do it all at once */
    const char *endless_key; /* the key whose value leaves the level without an end, or NULL */
    /* The most that each of the game's figures can be in a won run. They come as INT32_MAX, for not known. */
    int32_t stat_limits[REVIEWED_STATS_MAX];
    const char *overruled_key; /* a key whose value the rules won't keep to, or NULL, */
    Label overruling;          /* and what happens instead, as a sentence */
    int32_t faulty_row;        /* of a stage's grid as it is written, from 1, or 0, */
    Label row_fault;           /* and what is wrong there, as a sentence */
} LevelReview;
