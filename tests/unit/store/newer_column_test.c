/* Stands in for a later version that has added two columns to runs, and opens what version 1 stored with it. */
#include <string.h>

#include "arcade/save/import.h"
#include "host/desktop/database.h"
#include "support/scratch.h"
#include "support/test.h"

#define RELEASED SOURCE_FOLDER "/tests/released/1/"

enum { RELEASED_RUNS = 75, DEFAULT_ROUNDS = 3, COLUMNS_MAX = 32 };

static FactSet facts;
static Error error;

/* A Fact has no fields for them, so they borrow the end of `curve`, which no released run reaches. */
static const FactColumn rounds = {.name = "rounds",
                                  .type = COLUMN_NUMBER,
                                  .offset = offsetof(Fact, run.curve) + CURVE_TEXT_MAX - 8,
                                  .added_in = FACT_FORMAT,
                                  .fallback = DEFAULT_ROUNDS};
static const FactColumn mode = {.name = "mode",
                                .type = COLUMN_TEXT,
                                .offset = offsetof(Fact, run.curve) + CURVE_TEXT_MAX - 16,
                                .size = 8,
                                .added_in = FACT_FORMAT};

static void start_as_later_version(void)
{
    static FactColumn columns[COLUMNS_MAX];
    FactSchema *runs = &fact_schemas[FACT_RUN];
    fact_set_free(&facts);
    if (runs->columns == columns)
        return;
    memcpy(columns, runs->columns, (size_t)runs->column_count * sizeof(FactColumn));
    columns[runs->column_count++] = rounds;
    columns[runs->column_count++] = mode;
    runs->columns = columns;
}

static int runs_with(int64_t round_count, const char *mode_name)
{
    int count = 0;
    for (int i = 0; i < facts.count; i++) {
        const Fact *fact = facts.items[i];
        count += fact->kind == FACT_RUN && fact_number(fact, &rounds) == round_count &&
                 str_equal(fact_text(fact, &mode), mode_name);
    }
    return count;
}

static void add_later_run(void)
{
    Fact run = {.kind = FACT_RUN, .id = "later"};
    fact_put_number(&run, &rounds, 0);
    fact_put_text(&run, &mode, "rush");
    fact_set_add(&facts, run);
}

static void import_text(const Buffer *text)
{
    Import import;
    if (!import_read(&import, &facts, "export", buffer_bytes(text), &error))
        fail_test("%s", error.message);
    import_free(&import);
}

TEST(an_old_export_keeps_its_checksum_and_only_a_fact_that_needs_it_makes_a_newer_one)
{
    start_as_later_version();
    Buffer released = scratch_read(RELEASED "progress.pentacade"), again = {0}, later = {0};
    import_text(&released);
    assert_int_equal(runs_with(DEFAULT_ROUNDS, ""), RELEASED_RUNS);
    export_write(&facts, NULL, &again, &error);
    assert_string_equal(again.data, released.data);

    add_later_run();
    export_write(&facts, NULL, &later, &error);
    assert_contains(later.data, label("[export]\nformat = %d\n", FACT_FORMAT).text);
    fact_set_free(&facts);
    import_text(&later);
    assert_int_equal(runs_with(0, "rush"), 1);
    strstr(later.data, "rounds = 0")[9] = '1';
    assert_false(import_read(&(Import){0}, &facts, "export", buffer_bytes(&later), &error));
    assert_contains(error.message, "checksum");
    buffer_free(&released);
    buffer_free(&again);
    buffer_free(&later);
}

/* The browser's store keeps each fact as this text, and the page reads it with fact_read. */
TEST(an_old_browser_record_takes_the_defaults)
{
    start_as_later_version();
    const char *record = "[run a]\ntime = 1\nplayer = b\ngame = turret\npack = turret\nlevel = 1\nseed = 1\n"
                         "ticks = 60\nscore = 10\nwon = 1\nstars = 3\nplayers = 1\ncurve = 0 10\nspeed = 100\n";
    Ini ini;
    Fact fact;
    assert_true(ini_parse(&ini, "record", bytes_of(record), &error));
    assert_true(fact_read(&fact, &ini, &ini.sections[0], &error));
    assert_int_equal(fact_number(&fact, &rounds), DEFAULT_ROUNDS);
    ini_free(&ini);
}

static void take(const Fact *fact)
{
    fact_set_join(&facts, fact);
}

static const Fact *unsaved_at(int index)
{
    return fact_set_unsaved(&facts, index);
}

TEST(an_old_database_is_read_as_it_is_and_gets_the_columns_with_its_first_write)
{
    start_as_later_version();
    Label folder = scratch_folder(), file = label("%s/pentacade.db", folder.text);
    Buffer released = scratch_read(RELEASED "pentacade.db");
    scratch_write(file.text, buffer_bytes(&released));
    Database database = {.folder = folder.text};
    assert_int_equal(database_open(&database, take, &error), DATABASE_OK);
    assert_int_equal(runs_with(DEFAULT_ROUNDS, ""), RELEASED_RUNS);
    Buffer after = scratch_read(file.text);
    assert_memory_equal(after.data, released.data, released.size);

    add_later_run();
    assert_int_equal(database_save(&database, unsaved_at, 1, &error), DATABASE_OK);
    int64_t format = 0;
    sql_number(database.connection, "PRAGMA user_version", &format);
    assert_int_equal(format, FACT_FORMAT);
    database_close(&database);
    fact_set_free(&facts);
    assert_int_equal(database_open(&database, take, &error), DATABASE_OK);
    assert_int_equal(runs_with(DEFAULT_ROUNDS, ""), RELEASED_RUNS);
    assert_int_equal(runs_with(0, "rush"), 1);
    database_close(&database);
    buffer_free(&released);
    buffer_free(&after);
}
