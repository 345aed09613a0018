#include "arcade/save/export.h"

#include <string.h>

#include "arcade/save/players.h"
#include "base/ini_stream.h"

ExportTally export_tally_start(void)
{
    return (ExportTally){.checksum = hash_start()};
}

bool export_tally_add(ExportTally *tally, const Fact *fact, Error *error)
{
    buffer_clear(&tally->text);
    fact_write(fact, &tally->text);
    hash_add_text(&tally->checksum, tally->text.data);
    tally->facts++;
    tally->merges += fact->kind == FACT_MERGE;
    if (tally->facts > EXPORT_FACTS_MAX)
        return fail(error, "an export may hold at most %d facts", EXPORT_FACTS_MAX);
    if (tally->merges > EXPORT_MERGES_MAX)
        return fail(error, "an export may hold at most %d merges of players", EXPORT_MERGES_MAX);
    if (tally->text.size >= INI_STREAM_SECTION_MAX)
        return fail(error, "a fact in an export may be at most %d MB", INI_STREAM_SECTION_MAX >> 20);
    return true;
}

static int in_export_order(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    if (a->kind != b->kind)
        return int_compare(a->kind, b->kind);
    return a->time != b->time ? int_compare(a->time, b->time) : strcmp(a->id, b->id);
}

/* "" for a fact that is the device's. */
static const char *player_of(const FactSet *facts, const Fact *fact)
{
    switch (fact->kind) {
    case FACT_PLAYER: return player_after_merges(facts, fact->id);
    case FACT_MERGE: return player_after_merges(facts, fact->merge.kept);
    default: return fact->owner;
    }
}

static bool is_exported(const FactSet *facts, const Fact *fact, const char *player)
{
    const char *owner = player_of(facts, fact);
    return !fact_is_removal(fact) && !player_is_deleted(facts, owner) &&
           (player == NULL || str_equal(owner, player));
}

static bool write_facts(const FactList *chosen, Buffer *out, Error *error)
{
    enum { END_BYTES_MAX = 64 };
    ExportTally tally = export_tally_start();
    bool fits = true;
    for (int i = 0; fits && i < chosen->count; i++) {
        fits = export_tally_add(&tally, chosen->items[i], error);
        buffer_add(out, tally.text.data, (size_t)tally.text.size);
        buffer_add_text(out, "\n");
        if (out->size > EXPORT_BYTES_MAX - END_BYTES_MAX)
            fits = fail(error, "an export may be at most %d MB", EXPORT_BYTES_MAX >> 20);
    }
    buffer_format(out, "[end]\nchecksum = %s\n", hash_text(tally.checksum.value).text);
    buffer_free(&tally.text);
    return fits;
}

bool export_write(const FactSet *facts, const char *player, Buffer *out, Error *error)
{
    FactList chosen = {0};
    int format = 1; /* the oldest that will do, so that an older Pentacade can read it where possible */
    for (int i = 0; i < facts->count; i++) {
        if (is_exported(facts, facts->items[i], player)) {
            fact_list_add(&chosen, facts->items[i]);
            format = int_max(format, fact_format(facts->items[i]));
        }
    }
    fact_list_sort(&chosen, in_export_order);
    buffer_format(out, "[export]\nformat = %d\n\n", format);
    bool written = write_facts(&chosen, out, error);
    fact_list_free(&chosen);
    return written;
}
