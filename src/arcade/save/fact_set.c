#include "arcade/save/fact_set.h"

#include <string.h>

#include "base/memory.h"

static void free_text(const Fact *fact)
{
    if (fact->kind == FACT_FILE)
        memory_free((char *)fact->file.text);
}

void ledger_free(Ledger *ledger)
{
    for (int i = 0; i < ledger->count; i++)
        free_text(&ledger->facts[i]);
    memory_free(ledger->facts);
    memory_free(ledger->slots);
    memory_free(ledger->unsaved);
    *ledger = (Ledger){0};
}

/* The slot that holds the id, or the empty one where it belongs. */
static int *slot_for(const Ledger *ledger, FactKind kind, const char *id)
{
    Hash hash = hash_start();
    hash_add_text(&hash, id);
    for (uint64_t probe = hash.value;; probe++) {
        int *slot = &ledger->slots[probe % (uint64_t)ledger->slot_count];
        if (*slot == 0 || (ledger->facts[*slot - 1].kind == kind && str_equal(ledger->facts[*slot - 1].id, id)))
            return slot;
    }
}

static void make_room(Ledger *ledger)
{
    const Fact *before = ledger->facts;
    ledger->facts = memory_reserve(ledger->facts, &ledger->capacity, ledger->count + 1, sizeof(Fact));
    ledger->revision += ledger->facts != before;
    if (ledger->slot_count >= 2 * ledger->capacity)
        return;
    memory_free(ledger->slots);
    ledger->slot_count = 2 * ledger->capacity;
    ledger->slots = memory_new((size_t)ledger->slot_count * sizeof(int));
    for (int i = 0; i < ledger->count; i++)
        *slot_for(ledger, ledger->facts[i].kind, ledger->facts[i].id) = i + 1;
}

const Fact *ledger_find(const Ledger *ledger, FactKind kind, const char *id)
{
    int place = ledger->count > 0 ? *slot_for(ledger, kind, id) : 0;
    return place > 0 ? &ledger->facts[place - 1] : NULL;
}

bool ledger_join(Ledger *ledger, const Fact *fact)
{
    make_room(ledger);
    int *slot = slot_for(ledger, fact->kind, fact->id);
    int64_t lead = *slot != 0 ? fact->time - ledger->facts[*slot - 1].time : 0;
    if (*slot != 0 && (fact_schemas[fact->kind].earliest_wins ? lead >= 0 : lead <= 0))
        return false;
    Fact copy = *fact;
    if (copy.kind == FACT_FILE)
        copy.file.text = memory_copy_text(fact->file.text);
    if (*slot == 0)
        *slot = ++ledger->count;
    else
        free_text(&ledger->facts[*slot - 1]);
    ledger->facts[*slot - 1] = copy;
    ledger->revision++;
    return true;
}

bool ledger_import(Ledger *ledger, const Fact *fact)
{
    if (!ledger_join(ledger, fact))
        return false;
    ledger->unsaved =
        memory_reserve(ledger->unsaved, &ledger->unsaved_capacity, ledger->unsaved_count + 1, sizeof(int));
    ledger->unsaved[ledger->unsaved_count++] = *slot_for(ledger, fact->kind, fact->id) - 1;
    return true;
}

void ledger_add(Ledger *ledger, Fact fact)
{
    const Fact *old = ledger_find(ledger, fact.kind, fact.id);
    if (old != NULL && old->time >= fact.time)
        fact.time = old->time + 1;
    ledger_import(ledger, &fact);
}

const Fact *ledger_unsaved(const Ledger *ledger, int index)
{
    return &ledger->facts[ledger->unsaved[index]];
}

void ledger_confirm(Ledger *ledger, int count)
{
    count = int_clamp(count, 0, ledger->unsaved_count);
    ledger->unsaved_count -= count;
    if (count > 0)
        memmove(ledger->unsaved, ledger->unsaved + count, (size_t)ledger->unsaved_count * sizeof(int));
}

void ledger_unconfirm_all(Ledger *ledger)
{
    ledger->unsaved = memory_reserve(ledger->unsaved, &ledger->unsaved_capacity, ledger->count, sizeof(int));
    for (ledger->unsaved_count = 0; ledger->unsaved_count < ledger->count; ledger->unsaved_count++)
        ledger->unsaved[ledger->unsaved_count] = ledger->unsaved_count;
}
