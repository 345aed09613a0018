/* Which players have become which, by the merge facts.
 *
 * A merge is never undone, so players only ever join into larger groups. Each group goes by one member's id, which
 * follows from the facts alone and not from the order in which they arrived: every device picks the same one, even
 * if two devices merged the same pair in opposite directions. */
#pragma once

#include "arcade/save/fact_list.h"

typedef struct {
    const char *merged, *kept;
} Alias;

/* Start from {0}. */
typedef struct {
    FactList facts;
    Alias *aliases;
    int alias_count, alias_capacity;
} Merges;

/* Takes in a merge fact that is new or has changed. It must last as long as `merges`. */
void merges_note(Merges *merges, const Fact *fact);

/* The id that a player goes by now: their own, unless they were merged into another. */
const char *merges_resolve(const Merges *merges, const char *player);

void merges_free(Merges *merges);
