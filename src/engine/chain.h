/* The chain: a multiplier of points that skill builds and mistakes cut. A game decides what counts as a link. */
#pragma once

#include "base/hash.h"

typedef struct {
    int32_t step;  /* how many links raise the multiplier by one; 0 in a level that has no chain */
    int32_t limit; /* the highest multiplier */
    int32_t multiplier;
    int32_t links; /* since it last rose; at the limit they stay at `step` */
    int32_t best;  /* the highest multiplier so far */
} Chain;

Chain chain_start(int32_t step, int32_t limit);

/* Adds a link, and returns whether that raised the multiplier. */
bool chain_extend(Chain *chain);

/* After a mistake. Both drop the loose links, and return whether the multiplier fell. */
bool chain_halve(Chain *chain);
bool chain_break(Chain *chain);

/* The links that the multiplier stands for, without those toward the next. */
int32_t chain_length(const Chain *chain);

/* Undoes a cut: `length` is what chain_length gave before it. */
void chain_mend(Chain *chain, int32_t length);

void chain_hash(const Chain *chain, Hash *hash);
