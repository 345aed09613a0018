#include "host/desktop/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RESULT_NEWER = -1 }; /* beside SQLite's own result codes */

const char *const database_status_words[DATABASE_RESTORED + 1] = {
    [DATABASE_FAILED] = "progress is not saved yet",
    [DATABASE_UNAVAILABLE] = "progress will not be saved",
    [DATABASE_NEWER] = "progress will not be saved",
    [DATABASE_DAMAGED] = "the saved progress was damaged, and is set aside as",
    [DATABASE_RESTORED] = "the saved progress was damaged. Its backup is restored, and it is set aside as",
};

static int execute(sqlite3 *connection, const char *sql)
{
    return sqlite3_exec(connection, sql, NULL, NULL, NULL);
}

static int query_number(sqlite3 *connection, const char *sql, int64_t *number)
{
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *number = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement);
}

static int read_format(sqlite3 *connection, int64_t *format)
{
    int result = query_number(connection, "PRAGMA user_version", format);
    return result == SQLITE_OK && *format > FACT_FORMAT ? RESULT_NEWER : result;
}

static int check_integrity(sqlite3 *connection)
{
    int64_t valid = 0;
    int result = query_number(connection, "SELECT quick_check = 'ok' FROM pragma_quick_check(1)", &valid);
    return result == SQLITE_OK && !valid ? SQLITE_CORRUPT : result;
}

/* IMMEDIATE, because a transaction that reads first can't wait for the write lock later. The format is read under
 * that lock, as a newer Pentacade may have upgraded the file since it was opened. */
static int begin_writing(sqlite3 *connection)
{
    int64_t format = 0;
    int result = execute(connection, "BEGIN IMMEDIATE");
    return result == SQLITE_OK ? read_format(connection, &format) : result;
}

static int end_writing(sqlite3 *connection, int result)
{
    if (result == SQLITE_OK)
        result = execute(connection, "COMMIT");
    if (!sqlite3_get_autocommit(connection))
        execute(connection, "ROLLBACK");
    return result;
}

static int migrate(sqlite3 *connection)
{
    int result = begin_writing(connection);
    if (result == SQLITE_OK)
        result = tables_create(connection);
    if (result == SQLITE_OK)
        result = execute(connection, label("PRAGMA user_version = %d", FACT_FORMAT).text);
    return end_writing(connection, result);
}

static DatabaseStatus explain(int result, Error *error)
{
    if (result == SQLITE_OK)
        return DATABASE_OK;
    if (result == RESULT_NEWER) {
        fail(error, "pentacade.db is from a newer Pentacade; this one reads format %d", FACT_FORMAT);
        return DATABASE_NEWER;
    }
    fail(error, "pentacade.db: %s", sqlite3_errstr(result));
    switch (result) {
    case SQLITE_NOTADB:
    case SQLITE_CORRUPT: return DATABASE_DAMAGED;
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM: return DATABASE_UNAVAILABLE;
    default: return DATABASE_FAILED;
    }
}

static int load(Database *database, FactSink *sink)
{
    int64_t version = 0;
    int result = query_number(database->connection, "PRAGMA data_version", &version);
    if (result == SQLITE_OK && version != database->seen_version)
        result = tables_read(database->connection, sink);
    if (result == SQLITE_OK)
        database->seen_version = version;
    return result;
}

static int open_file(Database *database, const char *file, FactSink *sink)
{
    int64_t format = 0;
    database->seen_version = -1;
    int result = sqlite3_open_v2(file, &database->connection,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, NULL);
    if (result == SQLITE_OK)
        result = sqlite3_busy_timeout(database->connection, database->wait_ms);
    if (result == SQLITE_OK)
        result = read_format(database->connection, &format);
    if (result == SQLITE_OK)
        result = check_integrity(database->connection);
    if (result == SQLITE_OK && (format < FACT_FORMAT || !tables_exist(database->connection)))
        result = migrate(database->connection);
    if (result == SQLITE_OK)
        result = load(database, sink);
    /* A write puts its journal in the folder. */
    if (result == SQLITE_OK &&
        (sqlite3_db_readonly(database->connection, "main") || access(database->folder, W_OK) != 0))
        result = SQLITE_READONLY;
    if (result != SQLITE_OK)
        database_close(database);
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
static Path path_of(const Database *database, const char *ending)
{
    Path file;
    str_format(file.text, sizeof file.text, "%s%s/pentacade.db%s", database->folder[0] == '/' ? "" : "./",
               database->folder, ending);
    return file;
}

/* Leaves the old `to` or the whole new one, never a part. */
static bool copy_database(sqlite3 *from, const Database *database, const char *to)
{
    Path draft = path_of(database, label(".draft-%d", (int)getpid()).text);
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

void database_back_up(Database *database)
{
    if (database->connection != NULL && database->written)
        database->written = !copy_database(database->connection, database, path_of(database, ".backup").text);
}

static bool restore_backup(const Database *database, const char *file)
{
    sqlite3 *backup = NULL;
    bool restored =
        sqlite3_open_v2(path_of(database, ".backup").text, &backup, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
        check_integrity(backup) == SQLITE_OK && tables_exist(backup) && copy_database(backup, database, file);
    sqlite3_close(backup);
    return restored;
}

static DatabaseStatus open_or_recover(Database *database, FactSink *sink, Error *error)
{
    Path file = path_of(database, ""), aside;
    /* SQLite takes an empty file for a new database. Ours is empty only if something has wiped it. */
    struct stat found;
    bool wiped = stat(file.text, &found) == 0 && S_ISREG(found.st_mode) && found.st_size == 0;
    DatabaseStatus status = wiped ? DATABASE_DAMAGED : explain(open_file(database, file.text, sink), error);
    if (status != DATABASE_DAMAGED)
        return status;
    if (!set_aside(file.text, &aside)) {
        fail(error, "pentacade.db is damaged and can't be set aside: %s", strerror(errno));
        return DATABASE_UNAVAILABLE;
    }
    Path journal = aside; /* if there is one, it belongs to the old file */
    str_append(journal.text, sizeof journal.text, "-journal");
    rename(path_of(database, "-journal").text, journal.text);
    status = restore_backup(database, file.text) ? DATABASE_RESTORED : DATABASE_DAMAGED;
    open_file(database, file.text, sink); /* if this fails, the store is closed and the caller opens it again */
    fail(error, "%s", strrchr(aside.text, '/') + 1);
    return status;
}

/* Under a lock on the folder, so that a window never takes the file that another is making for a damaged one. */
DatabaseStatus database_open(Database *database, FactSink *sink, Error *error)
{
    if (!folder_make(database->folder, error))
        return DATABASE_UNAVAILABLE;
    int lock = open(database->folder, O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    DatabaseStatus status = open_or_recover(database, sink, error);
    if (lock >= 0)
        close(lock);
    return status;
}

void database_refresh(Database *database, FactSink *sink)
{
    int64_t format = 0;
    if (database->connection == NULL)
        return;
    sqlite3_busy_timeout(database->connection, database->wait_ms);
    if (read_format(database->connection, &format) == SQLITE_OK)
        load(database, sink); /* after a failure the next refresh tries again */
}

DatabaseStatus database_save(Database *database, const Fact *fact_at(int index), int count, Error *error)
{
    sqlite3_busy_timeout(database->connection, database->wait_ms);
    int result = begin_writing(database->connection);
    if (result == SQLITE_OK)
        result = tables_write(database->connection, fact_at, count);
    database->written = database->written || count > 0;
    DatabaseStatus status = explain(end_writing(database->connection, result), error);
    if (status == DATABASE_OK)
        return status;
    /* Opening it again finds out what is wrong, and copes with a file that was moved, replaced or damaged. */
    database_close(database);
    return status == DATABASE_NEWER ? DATABASE_NEWER : DATABASE_FAILED;
}

void database_close(Database *database)
{
    sqlite3_close(database->connection);
    database->connection = NULL;
}
