#include "arcade/save/fact_set.h"

#include <string.h>

#include "base/memory.h"

static void free_text(const Fact *fact)
{
    if (fact->kind == FACT_FILE)
        memory_free((char *)fact->file.text);
}

void fact_set_free(FactSet *facts)
{
    for (int i = 0; i < facts->count; i++)
        free_text(&facts->items[i]);
    memory_free(facts->items);
    memory_free(facts->slots);
    memory_free(facts->unsaved);
    *facts = (FactSet){0};
}

/* The slot that holds the id, or the empty one where it belongs. */
static int *slot_for(const FactSet *facts, FactKind kind, const char *id)
{
    Hash hash = hash_start();
    hash_add_text(&hash, id);
    for (uint64_t probe = hash.value;; probe++) {
        int *slot = &facts->slots[probe % (uint64_t)facts->slot_count];
        if (*slot == 0 || (facts->items[*slot - 1].kind == kind && str_equal(facts->items[*slot - 1].id, id)))
            return slot;
    }
}

static void make_room(FactSet *facts)
{
    const Fact *before = facts->items;
    facts->items = memory_reserve(facts->items, &facts->capacity, facts->count + 1, sizeof(Fact));
    facts->revision += facts->items != before;
    if (facts->slot_count >= 2 * facts->capacity)
        return;
    memory_free(facts->slots);
    facts->slot_count = 2 * facts->capacity;
    facts->slots = memory_new((size_t)facts->slot_count * sizeof(int));
    for (int i = 0; i < facts->count; i++)
        *slot_for(facts, facts->items[i].kind, facts->items[i].id) = i + 1;
}

const Fact *fact_set_find(const FactSet *facts, FactKind kind, const char *id)
{
    int place = facts->count > 0 ? *slot_for(facts, kind, id) : 0;
    return place > 0 ? &facts->items[place - 1] : NULL;
}

bool fact_set_join(FactSet *facts, const Fact *fact)
{
    make_room(facts);
    int *slot = slot_for(facts, fact->kind, fact->id);
    int64_t lead = *slot != 0 ? fact->time - facts->items[*slot - 1].time : 0;
    if (*slot != 0 && (fact_schemas[fact->kind].earliest_wins ? lead >= 0 : lead <= 0))
        return false;
    Fact copy = *fact;
    if (copy.kind == FACT_FILE)
        copy.file.text = memory_copy_text(fact->file.text);
    if (*slot == 0)
        *slot = ++facts->count;
    else
        free_text(&facts->items[*slot - 1]);
    facts->items[*slot - 1] = copy;
    facts->revision++;
    return true;
}

bool fact_set_import(FactSet *facts, const Fact *fact)
{
    if (!fact_set_join(facts, fact))
        return false;
    facts->unsaved =
        memory_reserve(facts->unsaved, &facts->unsaved_capacity, facts->unsaved_count + 1, sizeof(int));
    facts->unsaved[facts->unsaved_count++] = *slot_for(facts, fact->kind, fact->id) - 1;
    return true;
}

void fact_set_add(FactSet *facts, Fact fact)
{
    const Fact *old = fact_set_find(facts, fact.kind, fact.id);
    if (old != NULL && old->time >= fact.time)
        fact.time = old->time + 1;
    fact_set_import(facts, &fact);
}

const Fact *fact_set_unsaved(const FactSet *facts, int index)
{
    return &facts->items[facts->unsaved[index]];
}

void fact_set_confirm(FactSet *facts, int count)
{
    count = int_clamp(count, 0, facts->unsaved_count);
    facts->unsaved_count -= count;
    if (count > 0)
        memmove(facts->unsaved, facts->unsaved + count, (size_t)facts->unsaved_count * sizeof(int));
}

void fact_set_unconfirm_all(FactSet *facts)
{
    facts->unsaved = memory_reserve(facts->unsaved, &facts->unsaved_capacity, facts->count, sizeof(int));
    for (facts->unsaved_count = 0; facts->unsaved_count < facts->count; facts->unsaved_count++)
        facts->unsaved[facts->unsaved_count] = facts->unsaved_count;
}
