#include "host/desktop/database.h"

#include <errno.h>
#include <string.h>

#include "host/desktop/backup.h"
#include "host/desktop/database_files.h"

/* The first with VACUUM INTO. cmake/desktop.cmake asks for it too, but the library may be swapped after building.
 */
enum { LEAST_SQLITE = 3027000 };

const char *const database_status_words[DATABASE_STATUS_COUNT] = {
    [DATABASE_FAILED] = "progress is not saved yet",
    [DATABASE_UNAVAILABLE] = "progress will not be saved",
    [DATABASE_NEWER] = "progress will not be saved",
    [DATABASE_DAMAGED] = "the saved progress was damaged, and is set aside as",
    [DATABASE_RESTORED] = "the saved progress was damaged. Its backup is restored, and it is set aside as",
    [DATABASE_RECOVERED] = "saved progress was missing, and is restored from",
};

static DatabaseStatus explain(int result, Error *error)
{
    if (result == SQLITE_OK)
        return DATABASE_OK;
    if (result == RESULT_NEWER) {
        fail(error, DATABASE_NAME " is from a newer Pentacade; this one reads format %d", FACT_FORMAT);
        return DATABASE_NEWER;
    }
    fail(error, DATABASE_NAME ": %s", sqlite3_errstr(result));
    bool lasting = result == SQLITE_READONLY || result == SQLITE_CANTOPEN || result == SQLITE_PERM;
    return lasting ? DATABASE_UNAVAILABLE : DATABASE_FAILED;
}

/* ---- Opening ---- */

static int read_new_facts(Database *database, FactSink *sink)
{
    int64_t version = 0;
    int result = sql_number(database->connection, "PRAGMA schema_version", &version);
    if (result != SQLITE_OK)
        return result;
    if (version != database->read_schema_version) /* someone's VACUUM may have renumbered the rows */
        database->read = (TablesRead){0};
    database->read_schema_version = version;
    return tables_read(database->connection, &database->read, sink);
}

static int open_file(Database *database, FactSink *sink, int *restored)
{
    database->read = (TablesRead){0};
    int result = sqlite3_open_v2(database_path(database->folder, DATABASE_NAME).text, &database->connection,
                                 SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3 *connection = database->connection;
    if (result == SQLITE_OK)
        result = sqlite3_busy_timeout(connection, database->wait_ms);
    if (result == SQLITE_OK)
        result = layout_check(connection);
    if (result == SQLITE_OK)
        result = sql_check_pages(connection, database->suspect);
    if (result == SQLITE_OK)
        result = read_new_facts(database, sink);
    /* A write puts its journal in the folder. */
    if (result == SQLITE_OK && (sqlite3_db_readonly(connection, "main") || !disk_can_write(database->folder)))
        result = SQLITE_READONLY;

    BackupComparison backup = {0};
    if (result == SQLITE_OK)
        result = backup_restore_missing(database->folder, connection, &database->read, &backup);
    if (result == SQLITE_OK && backup.restored > 0)
        result = read_new_facts(database, sink);
    *restored = backup.restored;
    database->needs_backup |= backup.outdated;
    if (result == SQLITE_OK)
        database->suspect = false;
    else
        database_close(database);
    return result;
}

static DatabaseStatus fail_to(const char *action, Error *error)
{
    fail(error, DATABASE_NAME " can't be %s: %s", action, strerror(errno));
    return errno == EACCES || errno == EPERM || errno == EROFS ? DATABASE_UNAVAILABLE : DATABASE_FAILED;
}

/* Makes a database in the place of a missing or damaged one. Nothing changes until the new one is whole, so after a
 * failure or a kill the next try finds things as they were. */
static DatabaseStatus rebuild(const char *folder, Error *error)
{
    int from_backup = 0;
    DatabaseStatus status = explain(backup_draft_database(folder, &from_backup), error);
    if (status != DATABASE_OK)
        return status;
    /* An empty file with no backup has lost nothing: version 1 left one when its first start failed. */
    DiskStatus old;
    bool damaged =
        disk_status(database_path(folder, DATABASE_NAME).text, &old) && (old.size > 0 || from_backup > 0);
    Label aside;
    if (damaged && !database_set_aside(folder, DATABASE_NAME, &aside))
        return fail_to("set aside", error);
    if (!draft_publish(folder, DATABASE_NAME))
        return fail_to("made", error);
    if (!damaged)
        return from_backup > 0 ? DATABASE_RECOVERED : DATABASE_OK;
    fail(error, "%s", aside.text);
    return from_backup > 0 ? DATABASE_RESTORED : DATABASE_DAMAGED;
}

static DatabaseStatus open_or_rebuild(Database *database, FactSink *sink, Error *error)
{
    bool missing = disk_is_vacant(database_path(database->folder, DATABASE_NAME).text);
    int restored = 0;
    int result = missing ? SQLITE_NOTADB : open_file(database, sink, &restored);
    DatabaseStatus repair = DATABASE_OK;
    if (sql_means_damage(result)) {
        repair = rebuild(database->folder, error);
        if (repair == DATABASE_FAILED || repair == DATABASE_UNAVAILABLE || repair == DATABASE_NEWER) {
            backup_read(database->folder, sink);
            return repair;
        }
        result = open_file(database, sink, &restored);
    }
    if (result != SQLITE_OK)
        return explain(result, error);
    if (repair == DATABASE_OK && restored > 0)
        repair = DATABASE_RECOVERED;
    if (repair == DATABASE_RECOVERED)
        fail(error, BACKUP_NAME);
    return repair;
}

DatabaseStatus database_open(Database *database, FactSink *sink, Error *error)
{
    if (sqlite3_libversion_number() < LEAST_SQLITE) {
        fail(error, "saving needs SQLite 3.27 or later, and this system has %s", sqlite3_libversion());
        return DATABASE_UNAVAILABLE;
    }
    if (!folder_make(database->folder, error))
        return DATABASE_UNAVAILABLE;
    FolderLock lock;
    if (!folder_lock(&lock, database->folder, database->wait_ms))
        return explain(SQLITE_BUSY, error);
    draft_remove(database->folder);
    DatabaseStatus status = open_or_rebuild(database, sink, error);
    draft_remove(database->folder);
    disk_unlock(lock);
    return status;
}

/* ---- Using it ---- */

void database_refresh(Database *database, FactSink *sink)
{
    if (database->connection == NULL)
        return;
    sqlite3_busy_timeout(database->connection, database->wait_ms);
    if (layout_check(database->connection) == SQLITE_OK)
        read_new_facts(database, sink); /* after a failure the next refresh tries again */
}

/* Opening reads every fact again, which a lock or a full disk is no reason for. */
static void close_if_at_fault(Database *database, int result)
{
    if (result == SQLITE_OK || result == SQLITE_BUSY || result == SQLITE_FULL)
        return;
    database->suspect = sql_means_damage(result);
    database_close(database);
}

DatabaseStatus database_save(Database *database, const Fact *fact_at(int index), int count, Error *error)
{
    sqlite3_busy_timeout(database->connection, database->wait_ms);
    int result = layout_begin_writing(database->connection);
    if (result == SQLITE_OK)
        result = tables_write(database->connection, fact_at, count);
    result = sql_end(database->connection, result);
    database->needs_backup |= count > 0;
    close_if_at_fault(database, result);
    DatabaseStatus status = explain(result, error);
    return status == DATABASE_UNAVAILABLE ? DATABASE_FAILED : status; /* opening it again will tell which */
}

static bool has_moved(sqlite3 *connection)
{
    int moved = 0;
    sqlite3_file_control(connection, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

bool database_back_up(Database *database, Error *error)
{
    if (database->connection == NULL || !database->needs_backup)
        return true;
    sqlite3_busy_timeout(database->connection, database->wait_ms);
    FolderLock lock;
    int result = SQLITE_BUSY;
    if (folder_lock(&lock, database->folder, database->wait_ms)) {
        result = has_moved(database->connection) ? SQLITE_CANTOPEN : layout_check(database->connection);
        if (result == SQLITE_OK)
            result = backup_write(database->folder, database->connection);
        if (result == SQLITE_OK) /* only now, or the old backup would have brought those files back */
            tables_forget_removals(database->connection);
        disk_unlock(lock);
    }
    database->needs_backup = result != SQLITE_OK;
    close_if_at_fault(database, result);
    if (result == RESULT_NEWER)
        return fail(error, BACKUP_NAME " is left as it was: a newer Pentacade has used this folder");
    return result == SQLITE_OK || fail(error, BACKUP_NAME " is left as it was: %s", sqlite3_errstr(result));
}

void database_close(Database *database)
{
    sqlite3_close(database->connection);
    database->connection = NULL;
}
