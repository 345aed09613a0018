#include "arcade/save/merges.h"

#include <string.h>

#include "base/memory.h"

static int oldest_first(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    return a->time != b->time ? int_compare(a->time, b->time) : strcmp(a->id, b->id);
}

const char *merges_resolve(const Merges *merges, const char *player)
{
    for (int i = 0; i < merges->alias_count; i++) {
        if (str_equal(merges->aliases[i].merged, player))
            return merges->aliases[i].kept;
    }
    return player;
}

static void apply(Merges *merges, const MergeFact *merge)
{
    Alias alias = {.merged = merges_resolve(merges, merge->merged), .kept = merges_resolve(merges, merge->kept)};
    /* An empty id is the owner of the facts that are no player's. */
    if (str_equal(alias.merged, alias.kept) || alias.merged[0] == '\0' || alias.kept[0] == '\0')
        return;
    for (int i = 0; i < merges->alias_count; i++) {
        if (str_equal(merges->aliases[i].kept, alias.merged))
            merges->aliases[i].kept = alias.kept;
    }
    merges->aliases =
        memory_reserve(merges->aliases, &merges->alias_capacity, merges->alias_count + 1, sizeof alias);
    merges->aliases[merges->alias_count++] = alias;
}

void merges_note(Merges *merges, const Fact *fact)
{
    if (!fact_list_has(&merges->facts, fact))
        fact_list_add(&merges->facts, fact);
    merges->facts.sorted_count = 0; /* a changed one has another time */
    fact_list_sort(&merges->facts, oldest_first);
    merges->alias_count = 0;
    for (int i = 0; i < merges->facts.count; i++)
        apply(merges, &merges->facts.items[i]->merge);
}

void merges_free(Merges *merges)
{
    fact_list_free(&merges->facts);
    memory_free(merges->aliases);
    *merges = (Merges){0};
}
