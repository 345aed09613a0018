#include "arcade/fact.h"

#include <string.h>

// clang-format off
#define NUMBER(kind, name) {#name, offsetof(Fact, kind.name), 0}
#define TEXT(kind, name) {#name, offsetof(Fact, kind.name), sizeof((Fact *)NULL)->kind.name}
// clang-format on

static const FactColumn run_columns[] = {
    TEXT(run, game),    TEXT(run, pack),  TEXT(run, level),   NUMBER(run, seed),    NUMBER(run, ticks),
    NUMBER(run, score), NUMBER(run, won), NUMBER(run, stars), NUMBER(run, players), TEXT(run, curve),
};

static const FactColumn word_columns[] = {
    TEXT(word, language), TEXT(word, pack), TEXT(word, level),
    TEXT(word, deed),     TEXT(word, word), NUMBER(word, points),
};

static const FactColumn setting_columns[] = {TEXT(setting, value)};

static const FactColumn time_column = {"time", offsetof(Fact, time), 0};

const FactSchema fact_schemas[FACT_KIND_COUNT] = {
    [FACT_RUN] = {"run", "runs", run_columns, COUNT_OF(run_columns)},
    [FACT_WORD] = {"word", "words", word_columns, COUNT_OF(word_columns)},
    [FACT_SETTING] = {"setting", "settings", setting_columns, COUNT_OF(setting_columns)},
};

static void write_column(const Fact *fact, const FactColumn *column, Buffer *out)
{
    const char *field = (const char *)fact + column->offset;
    if (column->text_size > 0) {
        ini_write(out, column->name, field);
        return;
    }
    int64_t number = 0;
    memcpy(&number, field, sizeof number);
    buffer_format(out, "%s = %lld\n", column->name, (long long)number);
}

void fact_write(const Fact *fact, Buffer *out)
{
    const FactSchema *schema = &fact_schemas[fact->kind];
    buffer_format(out, "[%s %s]\n", schema->name, fact->id);
    write_column(fact, &time_column, out);
    for (int i = 0; i < schema->column_count; i++)
        write_column(fact, &schema->columns[i], out);
}

static bool read_column(Fact *fact, const FactColumn *column, const Ini *ini, const IniSection *section,
                        Error *error)
{
    char *field = (char *)fact + column->offset;
    const IniEntry *entry = ini_entry(section, column->name);
    if (entry == NULL)
        return ini_fail(ini, section->line, error, "this %s has no \"%s\"", section->kind, column->name);
    if (column->text_size > 0)
        return str_copy(field, column->text_size, entry->value) ||
               ini_fail(ini, entry->line, error, "%s is too long", column->name);
    int64_t number = 0;
    if (!str_to_int(entry->value, &number))
        return ini_fail(ini, entry->line, error, "%s must be a whole number, not \"%s\"", entry->key, entry->value);
    memcpy(field, &number, sizeof number);
    return true;
}

bool fact_read(Fact *fact, const Ini *ini, const IniSection *section, Error *error)
{
    int kind = 0;
    while (kind < FACT_KIND_COUNT && !str_equal(fact_schemas[kind].name, section->kind))
        kind++;
    if (kind == FACT_KIND_COUNT)
        return ini_fail(ini, section->line, error, "[%s] is no kind of saved fact", section->kind);
    *fact = (Fact){.kind = (FactKind)kind};
    if (section->label[0] == '\0' || !str_copy(fact->id, sizeof fact->id, section->label))
        return ini_fail(ini, section->line, error, "a fact's id is 1 to %d bytes long", FACT_ID_MAX - 1);
    for (int i = 0; i < fact_schemas[kind].column_count; i++) {
        if (!read_column(fact, &fact_schemas[kind].columns[i], ini, section, error))
            return false;
    }
    return read_column(fact, &time_column, ini, section, error);
}
