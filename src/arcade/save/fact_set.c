#include "arcade/save/fact_set.h"

#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

/* With the hash at hand, neither a search nor growing has to visit the facts that it passes. */
struct FactSlot {
    uint32_t hash;
    int number; /* an index into `items`, plus one; 0 for an empty slot */
};

/* Facts lie end to end in blocks that never move, each in only the room that its kind needs. */
struct FactBlock {
    FactBlock *older;
    size_t used;
    _Alignas(Fact) char bytes[64 << 10];
};

/* Each is brought up to date when it is asked for, so that loading many facts costs one pass and one sort. */
struct FactIndexes {
    FactList files; /* by id */
    FactList every_player, players;
    bool players_are_stale;
    History history;
    int history_count; /* how many of the set's facts it has */
};

static void free_text(const Fact *fact)
{
    if (fact->kind == FACT_FILE)
        memory_free((char *)fact->file.text);
}

static void forget_history(FactIndexes *indexes)
{
    history_free(&indexes->history);
    indexes->history_count = 0;
}

void fact_set_free(FactSet *facts)
{
    for (int i = 0; i < facts->count; i++)
        free_text(facts->items[i]);
    while (facts->block != NULL) {
        FactBlock *older = facts->block->older;
        memory_free(facts->block);
        facts->block = older;
    }
    if (facts->indexes != NULL) {
        fact_list_free(&facts->indexes->files);
        fact_list_free(&facts->indexes->every_player);
        fact_list_free(&facts->indexes->players);
        forget_history(facts->indexes);
    }
    memory_free(facts->indexes);
    memory_free(facts->items);
    memory_free(facts->slots);
    fact_list_free(&facts->unsaved);
    merges_free(&facts->merges);
    *facts = (FactSet){0};
}

/* ---- Keeping facts by id ---- */

static uint32_t hash_of(FactKind kind, const char *id)
{
    Hash hash = hash_start();
    hash_add(&hash, kind);
    hash_add_text(&hash, id);
    return (uint32_t)hash.value;
}

static FactSlot *slot_at(const FactSet *facts, uint32_t probe)
{
    return &facts->slots[probe & (uint32_t)(facts->slot_count - 1)];
}

/* The slot that holds the id, or the empty one where it belongs. */
static FactSlot *slot_for(const FactSet *facts, FactKind kind, const char *id)
{
    uint32_t hash = hash_of(kind, id);
    for (uint32_t probe = hash;; probe++) {
        FactSlot *slot = slot_at(facts, probe);
        if (slot->number == 0)
            return slot;
        if (slot->hash == hash && facts->items[slot->number - 1]->kind == kind &&
            str_equal(facts->items[slot->number - 1]->id, id))
            return slot;
    }
}

static void append(FactSet *facts, FactSlot *slot, Fact *fact)
{
    facts->items[facts->count++] = fact;
    *slot = (FactSlot){.hash = hash_of(fact->kind, fact->id), .number = facts->count};
}

static void double_slots(FactSet *facts)
{
    enum { FIRST_SLOT_COUNT = 64 }; /* every count is a power of two */
    FactSlot *old_slots = facts->slots;
    int old_count = facts->slot_count;
    facts->slot_count = int_max(2 * old_count, FIRST_SLOT_COUNT);
    facts->slots = memory_new((size_t)facts->slot_count * sizeof(FactSlot));
    for (int i = 0; i < old_count; i++) {
        if (old_slots[i].number == 0)
            continue;
        uint32_t probe = old_slots[i].hash;
        while (slot_at(facts, probe)->number != 0)
            probe++;
        *slot_at(facts, probe) = old_slots[i];
    }
    memory_free(old_slots);
}

static void make_room(FactSet *facts)
{
    if (facts->indexes == NULL)
        facts->indexes = memory_new(sizeof *facts->indexes);
    facts->items = memory_reserve(facts->items, &facts->capacity, facts->count + 1, sizeof(Fact *));
    if (2 * facts->count >= facts->slot_count)
        double_slots(facts);
}

/* A block always has a whole Fact's room after a fact's start, so that any fact may be copied by assignment. */
static Fact *new_fact(FactSet *facts, FactKind kind)
{
    if (facts->block == NULL || facts->block->used + sizeof(Fact) > sizeof facts->block->bytes) {
        FactBlock *block = memory_new(sizeof *block);
        block->older = facts->block;
        facts->block = block;
    }
    Fact *fact = (Fact *)(void *)&facts->block->bytes[facts->block->used];
    facts->block->used += (fact_schemas[kind].size + _Alignof(Fact) - 1) / _Alignof(Fact) * _Alignof(Fact);
    return fact;
}

const Fact *fact_set_find(const FactSet *facts, FactKind kind, const char *id)
{
    int number = facts->count > 0 ? slot_for(facts, kind, id)->number : 0;
    return number > 0 ? facts->items[number - 1] : NULL;
}

/* ---- Merged players ---- */

/* A word that both players found gets one id, and so pays once. */
static void give_to_present_owner(const FactSet *facts, Fact *fact)
{
    const char *owner = merges_resolve(&facts->merges, fact->owner);
    if (owner == fact->owner)
        return;
    str_copy(fact->owner, sizeof fact->owner, owner);
    if (fact->kind == FACT_WORD)
        str_copy(fact->id, sizeof fact->id, fact_word_id(fact).text);
}

/* The set is filled afresh, in place. Where two facts now have one id, only the one that wins stays. */
static void apply_merge(FactSet *facts, const Fact *merge)
{
    merges_note(&facts->merges, merge);
    int count = facts->count;
    facts->count = 0;
    memset(facts->slots, 0, (size_t)facts->slot_count * sizeof(FactSlot));
    for (int i = 0; i < count; i++) {
        Fact *fact = facts->items[i];
        give_to_present_owner(facts, fact);
        FactSlot *slot = slot_for(facts, fact->kind, fact->id);
        if (slot->number == 0)
            append(facts, slot, fact);
        else if (fact_wins(fact, facts->items[slot->number - 1]))
            facts->items[slot->number - 1] = fact;
    }
    forget_history(facts->indexes);
    facts->indexes->players_are_stale = true;
    facts->file_revision++;
}

/* ---- Adding ---- */

static int by_id(const void *first, const void *second)
{
    return strcmp((*(const Fact *const *)first)->id, (*(const Fact *const *)second)->id);
}

static void note_file(FactIndexes *indexes, const Fact *file, bool was_listed)
{
    if (!was_listed && !fact_is_removal(file)) {
        fact_list_add(&indexes->files, file);
    } else if (was_listed && fact_is_removal(file)) {
        fact_list_sort(&indexes->files, by_id);
        fact_list_remove(&indexes->files, fact_list_count_before(&indexes->files, file, by_id));
    }
}

/* `replaces` is whether it has taken the place of another, not counting a removal. */
static void note_change(FactSet *facts, const Fact *fact, bool replaces)
{
    FactIndexes *indexes = facts->indexes;
    if (fact->kind == FACT_FILE) {
        note_file(indexes, fact, replaces);
        facts->file_revision++;
        return;
    }
    facts->revision++;
    if (fact->kind == FACT_PLAYER) {
        if (!replaces)
            fact_list_add(&indexes->every_player, fact);
        indexes->players_are_stale = true;
    } else if (fact->kind == FACT_MERGE) {
        apply_merge(facts, fact);
    }
}

/* Puts a fact in the place of the `index`th. */
static void replace(FactSet *facts, int index, const Fact *fact)
{
    FactIndexes *indexes = facts->indexes;
    Fact *place = facts->items[index];
    bool in_history = index < indexes->history_count && (fact->kind == FACT_RUN || fact->kind == FACT_WORD);
    bool withdrawn = in_history && history_withdraw(&indexes->history, place, fact);
    free_text(place);
    memcpy(place, fact, fact_schemas[fact->kind].size);
    if (withdrawn)
        history_add(&indexes->history, place);
    else if (in_history)
        forget_history(indexes); /* rare: two windows or devices have saved the same thing */
}

/* Returns whether the fact was taken, and gives the one that now has its id. */
static bool join(FactSet *facts, Fact fact, const Fact **holder)
{
    make_room(facts);
    give_to_present_owner(facts, &fact);
    FactSlot *slot = slot_for(facts, fact.kind, fact.id);
    Fact *place = slot->number != 0 ? facts->items[slot->number - 1] : NULL;
    *holder = place;
    if (place != NULL && !fact_wins(&fact, place))
        return false;
    if (fact.kind == FACT_FILE)
        fact.file.text = memory_copy_text(fact.file.text);
    bool replaces = place != NULL && !fact_is_removal(place);
    if (place != NULL) {
        replace(facts, slot->number - 1, &fact);
    } else {
        place = memcpy(new_fact(facts, fact.kind), &fact, fact_schemas[fact.kind].size);
        append(facts, slot, place);
    }
    *holder = place;
    note_change(facts, place, replaces);
    return true;
}

bool fact_set_join(FactSet *facts, const Fact *fact)
{
    const Fact *holder = NULL;
    return join(facts, *fact, &holder);
}

bool fact_set_import(FactSet *facts, const Fact *fact)
{
    const Fact *holder = NULL;
    if (!join(facts, *fact, &holder))
        return false;
    fact_list_add(&facts->unsaved, holder);
    return true;
}

const Fact *fact_set_add(FactSet *facts, Fact fact)
{
    const Fact *holder = fact_set_find(facts, fact.kind, fact.id);
    if (holder != NULL && holder->time >= fact.time)
        fact.time = holder->time + 1;
    if (join(facts, fact, &holder))
        fact_list_add(&facts->unsaved, holder);
    return holder;
}

/* ---- Saving ---- */

const Fact *fact_set_unsaved(const FactSet *facts, int index)
{
    return facts->unsaved.items[index];
}

void fact_set_confirm(FactSet *facts, int count)
{
    FactList *unsaved = &facts->unsaved;
    count = int_clamp(count, 0, unsaved->count);
    unsaved->count -= count;
    if (count > 0)
        memmove(unsaved->items, unsaved->items + count, (size_t)unsaved->count * sizeof(const Fact *));
}

void fact_set_unconfirm_all(FactSet *facts)
{
    facts->unsaved.count = 0;
    for (int i = 0; i < facts->count; i++)
        fact_list_add(&facts->unsaved, facts->items[i]);
}

/* ---- Indexes ---- */

static FactIndexes *indexes_of(const FactSet *facts)
{
    static FactIndexes of_an_empty_set;
    return facts->indexes != NULL ? facts->indexes : &of_an_empty_set;
}

FactRange fact_set_files(const FactSet *facts, const char *prefix)
{
    FactList *files = &indexes_of(facts)->files;
    if (files->count == 0)
        return (FactRange){0};
    fact_list_sort(files, by_id);
    Fact bound = {.kind = FACT_FILE};
    str_copy(bound.id, sizeof bound.id, prefix);
    int first = fact_list_count_before(files, &bound, by_id), end = first;
    while (end < files->count && str_starts_with(files->items[end]->id, prefix))
        end++;
    return (FactRange){.items = &files->items[first], .count = end - first};
}

const FactList *fact_set_players(const FactSet *facts)
{
    FactIndexes *indexes = indexes_of(facts);
    if (indexes->players_are_stale) {
        indexes->players_are_stale = false;
        fact_list_free(&indexes->players);
        for (int i = 0; i < indexes->every_player.count; i++) {
            const Fact *player = indexes->every_player.items[i];
            if (player->player.deleted == 0 && merges_resolve(&facts->merges, player->id) == player->id)
                fact_list_add(&indexes->players, player);
        }
        fact_list_sort(&indexes->players, fact_players_by_name);
    }
    return &indexes->players;
}

const History *fact_set_history(const FactSet *facts)
{
    FactIndexes *indexes = indexes_of(facts);
    while (indexes->history_count < facts->count)
        history_add(&indexes->history, facts->items[indexes->history_count++]);
    history_settle(&indexes->history);
    return &indexes->history;
}
