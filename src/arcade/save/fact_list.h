/* A growing list of facts that are kept elsewhere. Start from {0}. */
#pragma once

#include "arcade/save/fact.h"

typedef struct {
    const Fact **items;
    int count, capacity;
    int sorted_count; /* how many were in it when it was last sorted */
} FactList;

/* As for qsort: each argument points to a `const Fact *`. */
typedef int FactOrder(const void *first, const void *second);

void fact_list_add(FactList *list, const Fact *fact);
void fact_list_remove(FactList *list, int index);
bool fact_list_has(const FactList *list, const Fact *fact);

/* Cheap when only a few were added since the last time, which must have been in the same order. */
void fact_list_sort(FactList *list, FactOrder *order);

/* In a sorted list, how many come before `fact`, which need not be in it. */
int fact_list_count_before(const FactList *list, const Fact *fact, FactOrder *order);

/* Puts a fact in its place among the `count` first in `order`, if that is within `most`. Returns the new count. */
int fact_rank_insert(const Fact **ranking, int count, int most, const Fact *fact, FactOrder *order);

void fact_list_free(FactList *list);

/* Orders names whatever their case. */
int fact_compare_names(const char *a, const char *b);

/* The FactOrder of players: by name, and then by id. */
int fact_players_by_name(const void *first, const void *second);
