#include "arcade/save/fact.h"

#include <string.h>

/* Far above any real value, and low enough that sums and JavaScript's numbers stay exact. */
static const int64_t NUMBER_MAX = 1000000000000000;

// clang-format off
#define NUMBER(kind, name) {#name, COLUMN_NUMBER, offsetof(Fact, kind.name)}
#define TEXT(kind, name) {#name, COLUMN_TEXT, offsetof(Fact, kind.name), sizeof((Fact *)NULL)->kind.name}
#define OWNER {"player", COLUMN_TEXT, offsetof(Fact, owner), PLAYER_ID_MAX}

static const FactColumn player_columns[] = {TEXT(player, name), NUMBER(player, deleted)};

static const FactColumn run_columns[] = {
    OWNER, TEXT(run, game), TEXT(run, pack), TEXT(run, level), NUMBER(run, seed), NUMBER(run, ticks),
    NUMBER(run, score), NUMBER(run, won), NUMBER(run, stars), NUMBER(run, players), TEXT(run, curve),
    NUMBER(run, speed),
};

static const FactColumn word_columns[] = {
    OWNER, TEXT(word, language), TEXT(word, pack), TEXT(word, level), TEXT(word, deed), TEXT(word, word),
    NUMBER(word, points),
};
// clang-format on

static const FactColumn setting_columns[] = {TEXT(setting, value)};
static const FactColumn file_columns[] = {OWNER, {"text", COLUMN_LONG_TEXT, offsetof(Fact, file.text)}};
static const FactColumn time_column = {"time", COLUMN_NUMBER, offsetof(Fact, time)};

const FactSchema fact_schemas[FACT_KIND_COUNT] = {
    [FACT_PLAYER] = {"player", "players", player_columns, COUNT_OF(player_columns)},
    [FACT_RUN] = {"run", "runs", run_columns, COUNT_OF(run_columns)},
    [FACT_WORD] = {"word", "words", word_columns, COUNT_OF(word_columns), .earliest_wins = true},
    [FACT_SETTING] = {"setting", "settings", setting_columns, COUNT_OF(setting_columns)},
    [FACT_FILE] = {"file", "files", file_columns, COUNT_OF(file_columns)},
};

int64_t fact_number(const Fact *fact, const FactColumn *column)
{
    int64_t number = 0;
    memcpy(&number, (const char *)fact + column->offset, sizeof number);
    return number;
}

const char *fact_text(const Fact *fact, const FactColumn *column)
{
    return column->type == COLUMN_LONG_TEXT ? fact->file.text : (const char *)fact + column->offset;
}

bool fact_put_number(Fact *fact, const FactColumn *column, int64_t number)
{
    memcpy((char *)fact + column->offset, &number, sizeof number);
    return number >= -NUMBER_MAX && number <= NUMBER_MAX;
}

bool fact_put_text(Fact *fact, const FactColumn *column, const char *text)
{
    if (column->type == COLUMN_TEXT)
        return str_copy((char *)fact + column->offset, column->size, text);
    fact->file.text = text;
    return true;
}

static void write_column(const Fact *fact, const FactColumn *column, Buffer *out)
{
    if (column->type == COLUMN_NUMBER)
        buffer_format(out, "%s = %lld\n", column->name, (long long)fact_number(fact, column));
    else
        ini_write(out, column->name, fact_text(fact, column));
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
    const IniEntry *entry = ini_entry(section, column->name);
    if (entry == NULL)
        return ini_fail(ini, section->line, error, "this %s has no \"%s\"", section->kind, column->name);
    if (column->type != COLUMN_NUMBER)
        return fact_put_text(fact, column, entry->value) ||
               ini_fail(ini, entry->line, error, "%s is too long", column->name);
    int64_t number = 0;
    if (!str_to_int(entry->value, &number))
        return ini_fail(ini, entry->line, error, "%s must be a whole number, not \"%s\"", entry->key, entry->value);
    return fact_put_number(fact, column, number) ||
           ini_fail(ini, entry->line, error, "%s is too large", column->name);
}

bool fact_read(Fact *fact, const Ini *ini, const IniSection *section, Error *error)
{
    int kind = 0;
    while (kind < FACT_KIND_COUNT && !str_equal(fact_schemas[kind].name, section->kind))
        kind++;
    if (kind == FACT_KIND_COUNT)
        return ini_fail(ini, section->line, error, "[%s] is no kind of saved fact", section->kind);
    *fact = (Fact){.kind = (FactKind)kind};
    if (section->label[0] == '\0' ||
        !str_copy(fact->id, kind == FACT_PLAYER ? PLAYER_ID_MAX : FACT_ID_MAX, section->label))
        return ini_fail(ini, section->line, error, "a fact's id is 1 to %d bytes long",
                        kind == FACT_PLAYER ? PLAYER_ID_MAX - 1 : FACT_ID_MAX - 1);
    for (int i = 0; i < fact_schemas[kind].column_count; i++) {
        if (!read_column(fact, &fact_schemas[kind].columns[i], ini, section, error))
            return false;
    }
    return read_column(fact, &time_column, ini, section, error);
}
