#include "host/desktop/database.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/random.h"
#include "support/scratch.h"
#include "support/test.h"

enum { FACTS_MAX = 210, PATIENT_MS = 30000, NOBODY = 65534 };

static Label folder, file;
static Error error;
static Fact loaded[FACTS_MAX], unsaved[FACTS_MAX];
static int loaded_count;

static void take(const Fact *fact)
{
    static Label text; /* no test loads two files */
    loaded[loaded_count++] = *fact;
    if (fact->kind == FACT_FILE) {
        text = label("%s", fact->file.text);
        loaded[loaded_count - 1].file.text = text.text;
    }
}

static void take_removal(const Fact *fact)
{
    assert_true(fact_is_removal(fact));
    loaded_count++;
}

static const Fact *unsaved_at(int index)
{
    return &unsaved[index];
}

static Database database_in(Label path)
{
    folder = path;
    file = label("%s/pentacade.db", folder.text);
    return (Database){.folder = folder.text};
}

static DatabaseStatus reopen(Database *database)
{
    database_close(database);
    loaded_count = 0;
    return database_open(database, take, &error);
}

static Database open_fresh(void)
{
    Database database = database_in(scratch_folder());
    assert_int_equal(reopen(&database), DATABASE_OK);
    return database;
}

static Fact setting(const char *id, int64_t time, const char *value)
{
    Fact fact = {.kind = FACT_SETTING, .time = time};
    str_copy(fact.id, sizeof fact.id, id);
    str_copy(fact.setting.value, sizeof fact.setting.value, value);
    return fact;
}

static DatabaseStatus save(Database *database, Fact fact)
{
    unsaved[0] = fact;
    return database_save(database, unsaved_at, 1, &error);
}

static DatabaseStatus save_many(Database *database, int count)
{
    for (int i = 0; i < count; i++)
        unsaved[i] = setting(label("setting-%d", i).text, i, "a value long enough that many fill several pages");
    return database_save(database, unsaved_at, count, &error);
}

/* Runs SQL as another program would, and returns its connection. */
static sqlite3 *outsider(const char *sql)
{
    sqlite3 *connection = NULL;
    assert_int_equal(sqlite3_open(file.text, &connection), SQLITE_OK);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    return connection;
}

static void assert_file_holds(const char *path, Bytes expected)
{
    Buffer actual = scratch_read(path);
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
    buffer_free(&actual);
}

static void assert_child_succeeds(void)
{
    int status = -1;
    assert_true(wait(&status) > 0);
    assert_int_equal(status, 0);
}

TEST(every_column_of_every_kind_comes_back_as_it_was_saved)
{
    Database database = open_fresh();
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++) {
        unsaved[kind] = (Fact){.kind = (FactKind)kind, .id = "it's \"Ёж\"", .time = 1700000000000 + kind};
        for (int i = 0; i < fact_schemas[kind].column_count; i++) {
            FactColumn column = fact_schemas[kind].columns[i];
            if (column.type == COLUMN_NUMBER)
                fact_put_number(&unsaved[kind], &column, -5000000000 - i);
            else
                fact_put_text(&unsaved[kind], &column,
                              column.type == COLUMN_TEXT ? label("%d'); DROP TABLE runs; -- %%s я", i).text
                                                         : "a\n[b]");
        }
    }
    assert_int_equal(database_save(&database, unsaved_at, FACT_KIND_COUNT, &error), DATABASE_OK);
    assert_int_equal(reopen(&database), DATABASE_OK);
    assert_int_equal(loaded_count, FACT_KIND_COUNT);
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++) {
        Buffer before = {0}, after = {0};
        fact_write(&unsaved[kind], &before);
        fact_write(&loaded[kind], &after);
        assert_string_equal(after.data, before.data);
        buffer_free(&before);
        buffer_free(&after);
    }
    database_close(&database);
}

TEST(the_later_fact_wins_whichever_is_saved_first)
{
    Database database = open_fresh();
    assert_int_equal(save(&database, setting("sound", 10, "first")), DATABASE_OK);
    assert_int_equal(save(&database, setting("sound", 30, "latest")), DATABASE_OK);
    assert_int_equal(save(&database, setting("sound", 20, "late")), DATABASE_OK);
    reopen(&database);
    assert_int_equal(loaded_count, 1);
    assert_string_equal(loaded[0].setting.value, "latest");
    database_close(&database);
}

TEST(a_window_reads_only_what_was_written_since_it_last_looked)
{
    Database first = open_fresh(), second = {.folder = folder.text};
    save_many(&first, 50);
    assert_int_equal(reopen(&second), DATABASE_OK);
    for (int time = 100; time < 103; time++) { /* the newest row is replaced too */
        loaded_count = 0;
        save(&first, setting("setting-7", time, ""));
        database_refresh(&second, take);
        database_refresh(&second, take);
        assert_int_equal(loaded_count, 1);
        assert_int_equal(loaded[0].time, time);
    }
    sqlite3_close(outsider("VACUUM"));
    save(&first, setting("after the rows were renumbered", 1, ""));
    database_refresh(&second, take);
    assert_string_equal(loaded[loaded_count - 1].id, "after the rows were renumbered");
    database_close(&first);
    database_close(&second);
}

static void start_several_at_once(Database database)
{
    enum { STARTS = 4 };
    int gate[2];
    assert_int_equal(pipe(gate), 0);
    database.wait_ms = PATIENT_MS;
    for (int i = 0; i < STARTS; i++) {
        if (fork() != 0)
            continue;
        close(gate[1]);
        bool released = read(gate[0], &(char){0}, 1) == 0;
        reopen(&database);
        _exit(!released || database.connection == NULL ||
              save(&database, setting(label("%d", i).text, i, "")) != DATABASE_OK);
    }
    close(gate[0]);
    close(gate[1]);
    for (int i = 0; i < STARTS; i++)
        assert_child_succeeds();
    assert_int_equal(reopen(&database), DATABASE_OK);
    assert_int_equal(loaded_count, STARTS);
    database_close(&database);
}

TEST(first_starts_at_once_all_work_in_a_new_cyrillic_folder)
{
    start_several_at_once(database_in(label("%s/Пётр Иванов/игры?", scratch_folder().text)));
}

TEST(starts_at_once_set_a_garbage_file_aside_only_once)
{
    Database database = database_in(scratch_folder());
    scratch_write(file.text, bytes_of("this was never a database"));
    start_several_at_once(database);
    assert_int_equal(scratch_count(folder.text), 2);
}

TEST(a_newer_database_is_refused_and_left_byte_for_byte)
{
    Database database = open_fresh();
    sqlite3_close(outsider(label("PRAGMA user_version = %d", FACT_FORMAT + 1).text));
    Buffer before = scratch_read(file.text);
    assert_int_equal(save(&database, setting("upgraded while open", 1, "")), DATABASE_NEWER);
    assert_int_equal(reopen(&database), DATABASE_NEWER);
    assert_contains(error.message, "newer");
    assert_file_holds(file.text, buffer_bytes(&before));
    assert_int_equal(scratch_count(folder.text), 1);
    buffer_free(&before);
}

TEST(each_garbage_file_is_kept_under_a_name_of_its_own)
{
    Database database = database_in(scratch_folder());
    for (int i = 1; i <= 2; i++) {
        scratch_write(file.text, bytes_of(label("garbage number %d", i).text));
        assert_int_equal(reopen(&database), DATABASE_DAMAGED);
        assert_string_equal(error.message, label("pentacade.db.damaged-%d", i).text);
        assert_int_equal(save(&database, setting("a", 1, "")), DATABASE_OK);
    }
    assert_file_holds(label("%s.damaged-1", file.text).text, bytes_of("garbage number 1"));
    assert_file_holds(label("%s.damaged-2", file.text).text, bytes_of("garbage number 2"));
    database_close(&database);
}

TEST(a_database_with_a_spoilt_page_is_set_aside)
{
    enum { PAGE = 4096 };
    Database database = open_fresh();
    assert_int_equal(save_many(&database, FACTS_MAX), DATABASE_OK);
    Buffer contents = scratch_read(file.text);
    memset(contents.data + contents.size - PAGE, 'x', PAGE);
    scratch_write(file.text, buffer_bytes(&contents));
    assert_int_equal(reopen(&database), DATABASE_DAMAGED);
    assert_file_holds(label("%s.damaged-1", file.text).text, buffer_bytes(&contents));
    buffer_free(&contents);
    database_close(&database);
}

TEST(a_row_that_fits_no_fact_is_skipped)
{
    Database database = open_fresh();
    sqlite3_close(outsider("INSERT INTO settings VALUES ('long', 1, hex(zeroblob(500))), ('no time', 'soon', ''),"
                           " ('not text', 1, CAST(x'ff' AS TEXT)), ('good', 2, 'yes')"));
    assert_int_equal(reopen(&database), DATABASE_OK);
    assert_int_equal(loaded_count, 1);
    assert_string_equal(loaded[0].id, "good");
    database_close(&database);
}

TEST(a_save_fails_while_the_database_is_locked_and_works_afterwards)
{
    Database database = open_fresh();
    sqlite3 *holder = outsider("BEGIN EXCLUSIVE");
    assert_int_equal(save(&database, setting("a", 1, "")), DATABASE_FAILED);
    assert_contains(error.message, "locked");
    assert_int_equal(reopen(&database), DATABASE_FAILED);
    sqlite3_close(holder);
    assert_int_equal(reopen(&database), DATABASE_OK);
    assert_int_equal(save(&database, setting("a", 1, "")), DATABASE_OK);
    database_close(&database);
}

TEST(a_save_with_no_room_leaves_the_old_facts_and_none_of_the_new)
{
    Database database = open_fresh();
    save(&database, setting("old", 1, ""));
    database_close(&database);
    struct stat status;
    assert_int_equal(stat(file.text, &status), 0);
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)status.st_size, (rlim_t)status.st_size});
        _exit(reopen(&database) != DATABASE_OK || save_many(&database, FACTS_MAX) != DATABASE_FAILED);
    }
    assert_child_succeeds();
    assert_int_equal(reopen(&database), DATABASE_OK);
    assert_int_equal(loaded_count, 1);
    database_close(&database);
}

TEST(a_read_only_folder_gives_its_facts_and_is_unavailable_for_saving)
{
    Database database = open_fresh();
    save(&database, setting("old", 1, ""));
    database_close(&database);
    assert_int_equal(chmod(file.text, 0666) | chmod(folder.text, 0555), 0);
    if (fork() == 0) {
        bool bound_by_modes = geteuid() != 0 || setuid(NOBODY) == 0;
        _exit(!bound_by_modes || reopen(&database) != DATABASE_UNAVAILABLE || loaded_count != 1);
    }
    assert_child_succeeds();
    chmod(folder.text, 0755);
}

TEST(a_folder_that_cannot_be_made_is_unavailable)
{
    Label blocker = label("%s/file", scratch_folder().text);
    scratch_write(blocker.text, bytes_of(""));
    Database database = database_in(label("%s/saves", blocker.text));
    assert_int_equal(reopen(&database), DATABASE_UNAVAILABLE);
    assert_contains(error.message, "file/saves: can't make the folder");
}

TEST(a_wiped_or_garbage_database_is_set_aside_and_its_backup_restored)
{
    const char *contents[] = {"", "garbage"};
    for (int i = 0; i < COUNT_OF(contents); i++) {
        Database database = open_fresh();
        save(&database, setting("kept", 1, ""));
        database_back_up(&database, &error);
        database_close(&database);
        scratch_write(file.text, bytes_of(contents[i]));
        assert_int_equal(reopen(&database), DATABASE_RESTORED);
        assert_int_equal(loaded_count, 1);
        assert_file_holds(label("%s.damaged-1", file.text).text, bytes_of(contents[i]));
        database_close(&database);
    }
}

TEST(no_flipped_bit_in_the_header_or_the_schema_loses_a_fact)
{
    enum { PAGE = 4096, HEADER = 100, FORMAT_AT = 60, FACTS = 3, STRIDE = 37 };
    Database database = open_fresh();
    save(&database, setting("a", 1, ""));
    save(&database, (Fact){FACT_RUN, "b", 1, .run.level = "1"});
    save(&database, (Fact){FACT_WORD, "c", 1});
    database_back_up(&database, &error);
    database_close(&database);
    Buffer contents = scratch_read(file.text);
    int schema_at = (unsigned char)contents.data[HEADER + 5] << 8 | (unsigned char)contents.data[HEADER + 6];
    for (int bit = 0; bit < 8 * PAGE; bit += STRIDE) {
        int at = bit / 8;
        if ((at >= FORMAT_AT && at < FORMAT_AT + 4) || (at > 2 * HEADER && at < schema_at))
            continue; /* the first reads as a newer format, and the second is unused */
        contents.data[at] ^= (char)(1 << bit % 8);
        scratch_write(file.text, buffer_bytes(&contents));
        contents.data[at] ^= (char)(1 << bit % 8);
        reopen(&database);
        if (loaded_count < FACTS)
            fail_test("bit %d: %d facts; %s", bit, loaded_count, error.message);
        database_close(&database);
        unlink(label("%s.damaged-1", file.text).text);
    }
    buffer_free(&contents);
}

TEST(a_removal_reaches_another_window_and_outranks_its_stale_copy)
{
    Database first = open_fresh(), second = {.folder = folder.text};
    save(&first, (Fact){FACT_FILE, "a", 5, .file.text = "text"});
    save(&first, (Fact){FACT_FILE, "a", 4, .file.text = ""});
    reopen(&second);
    assert_false(fact_is_removal(&loaded[0]));
    save(&first, (Fact){FACT_FILE, "a", 6, .file.text = ""});
    database_refresh(&second, take);
    assert_true(loaded_count == 2 && fact_is_removal(&loaded[1]));
    save(&second, (Fact){FACT_FILE, "a", 5, .file.text = "text"});
    reopen(&first);
    assert_true(loaded_count == 1 && fact_is_removal(&loaded[0]));
    database_close(&first);
    database_close(&second);
}

TEST(old_removals_are_forgotten_and_the_backup_does_not_bring_their_files_back)
{
    Database database = open_fresh();
    save(&database, (Fact){FACT_FILE, "oldest", 1, .file.text = "text"});
    database_back_up(&database, &error);
    save(&database, (Fact){FACT_FILE, "oldest", 2, .file.text = ""});
    for (int i = 0; i < REMOVALS_KEPT + FACTS_MAX; i++) {
        unsaved[i % FACTS_MAX] = (Fact){FACT_FILE, .time = 2, .file.text = ""};
        str_format(unsaved[i % FACTS_MAX].id, FACT_ID_MAX, "%d", i);
        if (i % FACTS_MAX == FACTS_MAX - 1)
            database_save(&database, unsaved_at, FACTS_MAX, &error);
    }
    assert_true(database_back_up(&database, &error));
    database_close(&database);
    assert_int_equal(database_open(&database, take_removal, &error), DATABASE_OK);
    assert_int_equal(loaded_count, REMOVALS_KEPT);
    database_close(&database);
}

/* Writes pairs of facts for ever, and reports each pair once the store has confirmed it. */
static void write_until_killed(Database *database, int64_t round, int report)
{
    if (reopen(database) != DATABASE_OK)
        _exit(1);
    for (int64_t time = round * 1000000;; time++) {
        unsaved[0] = setting(label("round-%d", (int)round).text, time, "");
        unsaved[1] = setting("latest", time, "");
        if (database_save(database, unsaved_at, 2, &error) != DATABASE_OK || write(report, &time, sizeof time) < 0)
            _exit(1);
        if (time % 3 == 0)
            database_back_up(database, &error);
    }
}

TEST(two_hundred_kills_while_writing_lose_no_confirmed_fact)
{
    enum { KILLS = 200 };
    int64_t confirmed[KILLS];
    Random random = {1};
    Database database = open_fresh();
    for (int round = 0; round < KILLS; round++) {
        int ends[2], status = 0;
        database_close(&database);
        assert_int_equal(pipe(ends), 0);
        pid_t child = fork();
        if (child == 0)
            write_until_killed(&database, round, ends[1]);
        close(ends[1]);
        assert_int_equal(read(ends[0], &confirmed[round], sizeof(int64_t)), sizeof(int64_t));
        usleep((useconds_t)random_below(&random, 8000)); /* only chooses the moment: any moment must do */
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
        assert_true(WIFSIGNALED(status));
        while (read(ends[0], &confirmed[round], sizeof(int64_t)) > 0)
            ;
        close(ends[0]);

        /* In the order written: a fact for each round so far, and then "latest" with the last one's time. */
        assert_int_equal(reopen(&database), DATABASE_OK);
        assert_int_equal(loaded_count, round + 2);
        assert_int_equal(loaded[round].time, loaded[round + 1].time);
        for (int earlier = 0; earlier <= round; earlier++)
            assert_true(loaded[earlier].time >= confirmed[earlier]);
    }
    database_close(&database);
}

TEST(of_two_copies_of_a_deed_the_earlier_is_kept)
{
    Database database = open_fresh();
    for (int i = 0; i < 3; i++)
        save(&database, (Fact){FACT_WORD, "a", (const int[]){5, 3, 4}[i]});
    reopen(&database);
    assert_int_equal(loaded[0].time, 3);
    database_close(&database);
}
