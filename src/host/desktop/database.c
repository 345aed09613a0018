#include "host/desktop/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RESULT_NEWER = -1 }; /* beside SQLite's own result codes */

const char *const store_status_words[STORE_RESTORED + 1] = {
    [STORE_FAILED] = "progress is not saved yet",
    [STORE_UNAVAILABLE] = "progress will not be saved",
    [STORE_NEWER] = "progress will not be saved",
    [STORE_DAMAGED] = "the saved progress was damaged, and is set aside as",
    [STORE_RESTORED] = "the saved progress was damaged. Its backup is restored, and it is set aside as",
};

static int execute(sqlite3 *database, const char *sql)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL);
}

static int query_number(sqlite3 *database, const char *sql, int64_t *number)
{
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(database, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *number = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement);
}

static int read_format(sqlite3 *database, int64_t *format)
{
    int result = query_number(database, "PRAGMA user_version", format);
    return result == SQLITE_OK && *format > FACT_FORMAT ? RESULT_NEWER : result;
}

static int check_integrity(sqlite3 *database)
{
    int64_t sound = 0;
    int result = query_number(database, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &sound);
    return result == SQLITE_OK && !sound ? SQLITE_CORRUPT : result;
}

/* IMMEDIATE, because a transaction that reads first can't wait for the write lock later. The format is read under
 * that lock, as a newer Pentacade may have upgraded the file since it was opened. */
static int begin_writing(sqlite3 *database)
{
    int64_t format = 0;
    int result = execute(database, "BEGIN IMMEDIATE");
    return result == SQLITE_OK ? read_format(database, &format) : result;
}

static int end_writing(sqlite3 *database, int result)
{
    if (result == SQLITE_OK)
        result = execute(database, "COMMIT");
    if (!sqlite3_get_autocommit(database))
        execute(database, "ROLLBACK");
    return result;
}

static int migrate(sqlite3 *database)
{
    int result = begin_writing(database);
    if (result == SQLITE_OK)
        result = tables_create(database);
    if (result == SQLITE_OK)
        result = execute(database, label("PRAGMA user_version = %d", FACT_FORMAT).text);
    return end_writing(database, result);
}

static StoreStatus explain(int result, Error *error)
{
    if (result == SQLITE_OK)
        return STORE_OK;
    if (result == RESULT_NEWER) {
        fail(error, "pentacade.db is from a newer Pentacade; this one reads format %d", FACT_FORMAT);
        return STORE_NEWER;
    }
    fail(error, "pentacade.db: %s", sqlite3_errstr(result));
    switch (result) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT: return STORE_DAMAGED;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return STORE_UNAVAILABLE;
    default: return STORE_FAILED;
    }
}

static int load(Store *store, FactSink *sink)
{
    int64_t version = 0;
    int result = query_number(store->database, "PRAGMA data_version", &version);
    if (result == SQLITE_OK && version != store->seen_version)
        result = tables_read(store->database, sink);
    if (result == SQLITE_OK)
        store->seen_version = version;
    return result;
}

static int open_file(Store *store, const char *file, FactSink *sink)
{
    int64_t format = 0;
    store->seen_version = -1;
    int result = sqlite3_open_v2(file, &store->database,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_busy_timeout(store->database, store->wait_ms);
    if (result == SQLITE_OK)
        result = read_format(store->database, &format);
    if (result == SQLITE_OK)
        result = check_integrity(store->database);
    if (result == SQLITE_OK && (format < FACT_FORMAT || !tables_exist(store->database)))
        result = migrate(store->database);
    if (result == SQLITE_OK)
        result = load(store, sink);
    /* A write puts its journal in the folder. */
    if (result == SQLITE_OK && (sqlite3_db_readonly(store->database, "main") || access(store->folder, W_OK) != 0))
        result = SQLITE_READONLY;
    if (result != SQLITE_OK)
        store_close(store);
    return result;
}

static bool set_aside(const char *file, Path *aside)
{
    int number = 1;
    do
        str_format(aside->text, sizeof aside->text, "%s.damaged-%d", file, number++);
    while (access(aside->text, F_OK) == 0);
    return rename(file, aside->text) == 0;
}

/* The "./" keeps SQLite from taking a folder called "file:..." for a URI. */
static Path path_of(const Store *store, const char *ending)
{
    Path file;
    str_format(file.text, sizeof file.text, "%s%s/pentacade.db%s", store->folder[0] == '/' ? "" : "./",
               store->folder, ending);
    return file;
}

/* Leaves the old `to` or the whole new one, never a part. */
static bool copy_database(sqlite3 *from, const Store *store, const char *to)
{
    Path draft = path_of(store, label(".draft-%d", (int)getpid()).text);
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", draft.text);
    unlink(draft.text);
    int descriptor = execute(from, sql) == SQLITE_OK ? open(draft.text, O_RDONLY | O_CLOEXEC) : -1;
    bool copied = descriptor >= 0 && fsync(descriptor) == 0 && rename(draft.text, to) == 0;
    if (descriptor >= 0)
        close(descriptor);
    unlink(draft.text);
    sqlite3_free(sql);
    return copied;
}

void store_back_up(Store *store)
{
    if (store->database != NULL && store->written)
        store->written = !copy_database(store->database, store, path_of(store, ".backup").text);
}

static bool restore_backup(const Store *store, const char *file)
{
    sqlite3 *backup = NULL;
    bool restored =
        sqlite3_open_v2(path_of(store, ".backup").text, &backup, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        check_integrity(backup) == SQLITE_OK && tables_exist(backup) && copy_database(backup, store, file);
    sqlite3_close(backup);
    return restored;
}

static StoreStatus open_or_recover(Store *store, FactSink *sink, Error *error)
{
    Path file = path_of(store, ""), aside;
    /* SQLite takes an empty file for a new database. Ours is empty only if something has wiped it. */
    struct stat found;
    bool wiped = stat(file.text, &found) == 0 && S_ISREG(found.st_mode) && found.st_size == 0;
    StoreStatus status = wiped ? STORE_DAMAGED : explain(open_file(store, file.text, sink), error);
    if (status != STORE_DAMAGED)
        return status;
    if (!set_aside(file.text, &aside)) {
        fail(error, "pentacade.db is damaged and can't be set aside: %s", strerror(errno));
        return STORE_UNAVAILABLE;
    }
    Path journal = aside; /* if there is one, it belongs to the old file */
    str_append(journal.text, sizeof journal.text, "-journal");
    rename(path_of(store, "-journal").text, journal.text);
    status = restore_backup(store, file.text) ? STORE_RESTORED : STORE_DAMAGED;
    open_file(store, file.text, sink); /* if this fails, the store is closed and the caller opens it again */
    fail(error, "%s", strrchr(aside.text, '/') + 1);
    return status;
}

/* Under a lock on the folder, so that a window never takes the file that another is making for a damaged one. */
StoreStatus store_open(Store *store, FactSink *sink, Error *error)
{
    if (!folder_make(store->folder, error))
        return STORE_UNAVAILABLE;
    int lock = open(store->folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    StoreStatus status = open_or_recover(store, sink, error);
    if (lock >= 0)
        close(lock);
    return status;
}

void store_refresh(Store *store, FactSink *sink)
{
    int64_t format = 0;
    if (store->database == NULL)
        return;
    sqlite3_busy_timeout(store->database, store->wait_ms);
    if (read_format(store->database, &format) == SQLITE_OK)
        load(store, sink); /* after a failure the next refresh tries again */
}

StoreStatus store_save(Store *store, const Fact *fact_at(int index), int count, Error *error)
{
    sqlite3_busy_timeout(store->database, store->wait_ms);
    int result = begin_writing(store->database);
    if (result == SQLITE_OK)
        result = tables_write(store->database, fact_at, count);
    store->written = store->written || count > 0;
    StoreStatus status = explain(end_writing(store->database, result), error);
    if (status == STORE_OK)
        return status;
    /* Opening it again finds out what is wrong, and copes with a file that was moved, replaced or damaged. */
    store_close(store);
    return status == STORE_NEWER ? STORE_NEWER : STORE_FAILED;
}

void store_close(Store *store)
{
    sqlite3_close(store->database);
    store->database = NULL;
}
