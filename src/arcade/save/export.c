#include "arcade/save/export.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/save/records.h"
#include "base/memory.h"

static int compare_facts(const void *first, const void *second)
{
    const Fact *a = *(const Fact *const *)first, *b = *(const Fact *const *)second;
    return a->kind != b->kind   ? (int)a->kind - (int)b->kind
           : a->time != b->time ? int_compare(a->time, b->time)
                                : strcmp(a->id, b->id);
}

static bool is_exported(const FactSet *facts, const Fact *fact, const char *player)
{
    const char *owner = fact->kind == FACT_PLAYER ? fact->id : fact->owner;
    return !fact_is_removal(fact) && !player_is_deleted(facts, owner) &&
           (player == NULL || str_equal(owner, player));
}

/* Of the facts as we write them, so that a file's line ends and encoding don't matter. */
static void add_to_checksum(Hash *checksum, const Fact *fact, Buffer *text)
{
    buffer_clear(text);
    fact_write(fact, text);
    hash_add_text(checksum, text->data);
}

void export_write(const FactSet *facts, const char *player, Buffer *out)
{
    const Fact **sorted = memory_new((size_t)facts->count * sizeof(const Fact *));
    int count = 0;
    for (int i = 0; i < facts->count; i++) {
        if (is_exported(facts, &facts->items[i], player))
            sorted[count++] = &facts->items[i];
    }
    qsort(sorted, (size_t)count, sizeof(const Fact *), compare_facts);
    Hash checksum = hash_start();
    Buffer text = {0};
    buffer_format(out, "[export]\nformat = %d\n\n", FACT_FORMAT);
    for (int i = 0; i < count; i++) {
        add_to_checksum(&checksum, sorted[i], &text);
        buffer_add_text(out, text.data);
        buffer_add_text(out, "\n");
    }
    buffer_format(out, "[end]\nchecksum = %s\n", hash_text(checksum.value).text);
    buffer_free(&text);
    memory_free(sorted);
}

static bool check_facts(const Ini *ini, Error *error)
{
    if (ini->section_count == 0 || !str_equal(ini->sections[0].kind, "export"))
        return ini_fail(ini, 0, error, "this is not a Pentacade export: it doesn't start with [export]");
    if (!ini_check_format(ini, &ini->sections[0], FACT_FORMAT, error))
        return false;
    const IniSection *end = &ini->sections[ini->section_count - 1];
    const IniEntry *claim = str_equal(end->kind, "end") ? ini_entry(end, "checksum") : NULL;
    if (claim == NULL)
        return ini_fail(ini, 0, error, "the export is cut short: it should end with [end] and a checksum");
    Hash checksum = hash_start();
    Buffer text = {0};
    bool valid = true;
    for (const IniSection *section = &ini->sections[1]; valid && section < end; section++) {
        Fact fact;
        valid = fact_read(&fact, ini, section, error);
        if (valid)
            add_to_checksum(&checksum, &fact, &text);
    }
    buffer_free(&text);
    return valid && (str_equal_any_case(claim->value, hash_text(checksum.value).text) ||
                     ini_fail(ini, claim->line, error, "the export is damaged: its facts don't give its checksum"));
}

bool export_import(FactSet *facts, const char *file, Bytes bytes, Import *import, Error *error)
{
    *import = (Import){0};
    if (bytes.size > EXPORT_BYTES_MAX)
        return fail(error, "%s: an export may be at most %d MB", file, EXPORT_BYTES_MAX >> 20);
    Ini ini;
    if (!ini_parse(&ini, file, bytes, error))
        return false;
    bool valid = check_facts(&ini, error);
    for (int i = 1; valid && i < ini.section_count - 1; i++) {
        Fact fact;
        fact_read(&fact, &ini, &ini.sections[i], error);
        import->added += fact_set_import(facts, &fact) && fact.kind != FACT_FILE;
        if (fact.kind == FACT_PLAYER && player_is_deleted(facts, fact.id) && import->deleted_count < PLAYERS_MAX)
            str_copy(import->deleted[import->deleted_count++], PLAYER_ID_MAX, fact.id);
    }
    ini_free(&ini);
    if (valid)
        records_prune(facts);
    return valid;
}

void export_restore(FactSet *facts, const Import *import)
{
    for (int i = 0; i < import->deleted_count; i++) {
        Fact player = *fact_set_find(facts, FACT_PLAYER, import->deleted[i]);
        player.player.deleted = 0;
        fact_set_add(facts, player);
    }
}
