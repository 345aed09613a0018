/* The facts in memory: all that the host's store had, and those made since, which wait until it confirms them. */
#pragma once

#include "arcade/save/fact.h"

/* Start from {0}. Pointers to facts last until the next one is added. */
typedef struct FactSet {
    Fact *items;
    int count, capacity;
    int *slots; /* a hash table of indices into `items`, plus one */
    int slot_count;
    int *unsaved; /* indices into `items`, oldest first */
    int unsaved_count, unsaved_capacity;
    int revision; /* rises with every change, so that what is derived knows when it is stale */
} FactSet;

void fact_set_free(FactSet *facts);

/* Takes in a fact that is already stored. Returns false if the fact set has it, or one with its id that wins. */
bool fact_set_join(FactSet *facts, const Fact *fact);

/* Takes in a new fact, to be saved. It supersedes one with its id even if the clock has gone back. */
void fact_set_add(FactSet *facts, Fact fact);

/* Takes in a fact from elsewhere, to be saved if it is new. Returns whether it is. */
bool fact_set_import(FactSet *facts, const Fact *fact);

const Fact *fact_set_unsaved(const FactSet *facts, int index);

/* The oldest `count` unsaved facts are stored. */
void fact_set_confirm(FactSet *facts, int count);

void fact_set_unconfirm_all(FactSet *facts);

/* The fact with that id, or NULL. */
const Fact *fact_set_find(const FactSet *facts, FactKind kind, const char *id);
