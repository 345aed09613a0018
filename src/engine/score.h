/* A score that remembers where its points came from, so that the results can add them up. */
#pragma once

#include "engine/chain.h"

enum { SCORE_MAX = 999999999, SCORE_PARTS_MAX = 8 };

/* Every game's parts start with this one: what the chain's multiplier added. */
enum { SCORE_PART_CHAIN };

typedef struct {
    int32_t total; /* always the sum of the parts */
    int32_t parts[SCORE_PARTS_MAX];
} Score;

static inline int32_t score_add(int32_t score, int32_t points)
{
    return int_min(score + points, SCORE_MAX);
}

/* Adds points to one of the game's parts, up to SCORE_MAX in all. Returns what was added. */
int32_t score_pay(Score *score, int part, int64_t points);

/* The same for points that the chain multiplies. Its share goes to SCORE_PART_CHAIN. */
int32_t score_pay_chained(Score *score, int part, int32_t points, const Chain *chain);

void score_hash(const Score *score, Hash *hash);
