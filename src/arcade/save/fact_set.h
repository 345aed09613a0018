/* The facts in memory: all that the host's store had, and those made since, which wait until it confirms them. */
#pragma once

#include "arcade/save/fact.h"

/* Start from {0}. Pointers to facts last until the next one is added. */
typedef struct {
    Fact *facts;
    int count, capacity;
    int *slots; /* a hash table of indices into `facts`, plus one */
    int slot_count;
    int *unsaved; /* indices into `facts`, oldest first */
    int unsaved_count, unsaved_capacity;
    int revision; /* rises with every change, so that what is derived knows when it is stale */
} Ledger;

void ledger_free(Ledger *ledger);

/* Takes in a fact that is already stored. Returns false if the ledger has it, or one with its id that wins. */
bool ledger_join(Ledger *ledger, const Fact *fact);

/* Takes in a new fact, to be saved. It supersedes one with its id even if the clock has gone back. */
void ledger_add(Ledger *ledger, Fact fact);

/* Takes in a fact from elsewhere, to be saved if it is new. Returns whether it is. */
bool ledger_import(Ledger *ledger, const Fact *fact);

const Fact *ledger_unsaved(const Ledger *ledger, int index);

/* The oldest `count` unsaved facts are stored. */
void ledger_confirm(Ledger *ledger, int count);

void ledger_unconfirm_all(Ledger *ledger);

/* The fact with that id, or NULL. */
const Fact *ledger_find(const Ledger *ledger, FactKind kind, const char *id);
