/* The facts in memory: all that the host's store had, and those made since, which wait until it confirms them.
 *
 * The set applies merges as facts come in, so the `owner` of a fact in it is always a player's present id. */
#pragma once

#include "arcade/save/history.h"
#include "arcade/save/merges.h"

typedef struct FactSlot FactSlot;
typedef struct FactBlock FactBlock;
typedef struct FactIndexes FactIndexes;

/* Start from {0}. A pointer to a fact lasts as long as the set, and shows whichever fact has its id. A file's text
 * lasts until that file changes. */
typedef struct FactSet {
    Fact **items; /* in the order that they came */
    int count, capacity;
    FactSlot *slots; /* a hash table of `items` */
    int slot_count;
    FactBlock *block; /* where the facts are: the newest of a chain */
    FactList unsaved; /* oldest first */
    Merges merges;
    FactIndexes *indexes;

    /* These rise with every change, so that what is derived knows when it is stale. Files have their own, which
     * lets a run be saved every few seconds without anything else being worked out again. */
    int revision, file_revision;
} FactSet;

void fact_set_free(FactSet *facts);

/* ---- Adding ---- */

/* Takes in a fact that is already stored. Returns false if the set has it, or one with its id that wins. */
bool fact_set_join(FactSet *facts, const Fact *fact);

/* Takes in a new fact, to be saved, and returns the set's copy. It supersedes one with its id even if the clock has
 * gone back. */
const Fact *fact_set_add(FactSet *facts, Fact fact);

/* Takes in a fact from elsewhere, to be saved if it is new. Returns whether it is. */
bool fact_set_import(FactSet *facts, const Fact *fact);

/* ---- Saving ---- */

const Fact *fact_set_unsaved(const FactSet *facts, int index);

/* The oldest `count` unsaved facts are stored. */
void fact_set_confirm(FactSet *facts, int count);

void fact_set_unconfirm_all(FactSet *facts);

/* ---- Looking up. None of these goes through all the facts ---- */

/* The fact with that id, or NULL. A removed file is found too: see fact_is_removal. */
const Fact *fact_set_find(const FactSet *facts, FactKind kind, const char *id);

/* Lasts until the next change of the set. */
typedef struct {
    const Fact *const *items;
    int count;
} FactRange;

/* The files whose ids start so, by id. Removed ones are left out. */
FactRange fact_set_files(const FactSet *facts, const char *prefix);

/* The players who are neither deleted nor merged into another, in fact_players_by_name order. */
const FactList *fact_set_players(const FactSet *facts);

const History *fact_set_history(const FactSet *facts);
