/* Seeded random numbers, the same on every machine (SplitMix64).
 *
 * Draw once a statement: compilers evaluate the arguments of f(draw(), draw()) in different orders. */
#pragma once

#include "base/common.h"

typedef struct {
    uint64_t state;
} Random;

/* A generator for the `index`th thing of one kind (`stream`) under a seed, independent of all the others.
 * Giving each wave or row its own makes one seed one challenge, whatever the player does. */
Random random_keyed(uint32_t seed, uint32_t stream, uint32_t index);

uint32_t random_next(Random *random);

/* From 0 to `limit` - 1; 0 when `limit` is not positive. */
int32_t random_below(Random *random, int32_t limit);

/* From `low` to `high`, both included, for whole or Fixed numbers; `low` when `high` is below it. */
int32_t random_between(Random *random, int32_t low, int32_t high);

/* True `percent` times in a hundred. */
bool random_chance(Random *random, int32_t percent);

/* An index drawn in proportion to its weight; 0 when all weights are zero. */
int32_t random_weighted(Random *random, const int32_t *weights, int count);

/* Fills `order` with 0 to `count` - 1, shuffled. */
void random_order(Random *random, int *order, int count);
