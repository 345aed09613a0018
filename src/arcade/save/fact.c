#include "arcade/save/fact.h"

#include <string.h>

#include "base/hash.h"

/* Far above any real value, and low enough that sums and JavaScript's numbers stay exact. */
static const int64_t NUMBER_MAX = 1000000000000000;

// clang-format off
#define NUMBER(kind, field) {.name = #field, .type = COLUMN_NUMBER, .offset = offsetof(Fact, kind.field)}
#define TEXT(kind, field) \
    {.name = #field, .type = COLUMN_TEXT, .offset = offsetof(Fact, kind.field), .size = sizeof((Fact *)NULL)->kind.field}
#define OWNER {.name = "player", .type = COLUMN_TEXT, .offset = offsetof(Fact, owner), .size = PLAYER_ID_MAX}

static const FactColumn player_columns[] = {TEXT(player, name), NUMBER(player, deleted)};
static const FactColumn merge_columns[] = {TEXT(merge, merged), TEXT(merge, kept)};

static const FactColumn run_columns[] = {
    OWNER, TEXT(run, game), TEXT(run, pack), TEXT(run, level), NUMBER(run, seed), NUMBER(run, ticks),
    NUMBER(run, score), NUMBER(run, won), NUMBER(run, stars), NUMBER(run, players), TEXT(run, curve),
    NUMBER(run, speed),
};

static const FactColumn word_columns[] = {
    OWNER, TEXT(word, language), TEXT(word, pack), TEXT(word, level), TEXT(word, deed), TEXT(word, word),
    NUMBER(word, points),
};

static const FactColumn setting_columns[] = {TEXT(setting, value)};
static const FactColumn file_columns[] = {
    OWNER, {.name = "text", .type = COLUMN_LONG_TEXT, .offset = offsetof(Fact, file.text)},
};
static const FactColumn time_column = {.name = "time", .type = COLUMN_NUMBER, .offset = offsetof(Fact, time)};

#define KIND(kind) \
    .name = #kind, .table = #kind "s", .columns = kind##_columns, .column_count = COUNT_OF(kind##_columns), \
    .size = offsetof(Fact, kind) + sizeof((Fact *)NULL)->kind
// clang-format on

FactSchema fact_schemas[FACT_KIND_COUNT] = {
    [FACT_PLAYER] = {KIND(player)},   [FACT_MERGE] = {KIND(merge), .earliest_wins = true, .added_in = 2},
    [FACT_RUN] = {KIND(run)},         [FACT_WORD] = {KIND(word), .earliest_wins = true},
    [FACT_SETTING] = {KIND(setting)}, [FACT_FILE] = {KIND(file)},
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

bool fact_put_default(Fact *fact, const FactColumn *column)
{
    if (column->added_in <= 1)
        return false;
    return column->type == COLUMN_NUMBER ? fact_put_number(fact, column, column->fallback)
                                         : fact_put_text(fact, column, "");
}

static bool is_left_out(const Fact *fact, const FactColumn *column)
{
    if (column->added_in <= 1)
        return false;
    return column->type == COLUMN_NUMBER ? fact_number(fact, column) == column->fallback
                                         : fact_text(fact, column)[0] == '\0';
}

bool fact_id_is_valid(FactKind kind, const char *id)
{
    size_t length = strlen(id);
    return length > 0 && length < (kind == FACT_PLAYER ? PLAYER_ID_MAX : FACT_ID_MAX) && ini_is_label(id);
}

bool fact_wins(const Fact *newcomer, const Fact *holder)
{
    if (newcomer->time == holder->time) /* two windows have superseded the same file at once */
        return fact_is_removal(newcomer) && !fact_is_removal(holder);
    return fact_schemas[holder->kind].earliest_wins ? newcomer->time < holder->time : newcomer->time > holder->time;
}

/* Whether it paid is part of it, so that a last star that paid is never replaced by one that didn't. */
Label fact_word_id(const Fact *fact)
{
    Hash id = hash_start();
    const char *parts[] = {fact->owner, fact->word.pack, fact->word.level, fact->word.deed, fact->word.word};
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash_add_text(&id, parts[i]);
    hash_add(&id, fact->word.points != 0);
    return hash_text(id.value);
}

int fact_format(const Fact *fact)
{
    const FactSchema *schema = &fact_schemas[fact->kind];
    int format = int_max(schema->added_in, 1);
    for (int i = 0; i < schema->column_count; i++) {
        if (!is_left_out(fact, &schema->columns[i]))
            format = int_max(format, schema->columns[i].added_in);
    }
    return format;
}

static void write_column(const Fact *fact, const FactColumn *column, Buffer *out)
{
    if (is_left_out(fact, column))
        return;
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
        return fact_put_default(fact, column) ||
               ini_fail(ini, section->line, error, "this %s has no \"%s\"", section->kind, column->name);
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
