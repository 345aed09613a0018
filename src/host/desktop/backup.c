#include "host/desktop/backup.h"

#include <errno.h>

#include "host/desktop/database_files.h"

/* Opens a file only to read it, however damaged. `*source` is NULL if there is no such file. */
static int open_source(const char *folder, const char *name, sqlite3 **source)
{
    Path path = database_path(folder, name);
    *source = NULL;
    if (!disk_status(path.text, &(DiskStatus){0}) && errno == ENOENT)
        return SQLITE_OK;
    int result = sqlite3_open_v2(path.text, source, SQLITE_OPEN_READONLY, NULL);
    if (result == SQLITE_OK) /* SQLite then reads on past a bad schema or a short file */
        result = sql_run(*source, "PRAGMA writable_schema = ON");
    return result == SQLITE_OK ? layout_check_format(*source) : result;
}

/* Copies every table of a file. Damage in one doesn't stop the others, and is reported at the end. */
static int copy_file(sqlite3 *to, const char *folder, const char *name, int *added)
{
    sqlite3 *source = NULL;
    int result = open_source(folder, name, &source);
    bool damaged = false;
    for (int kind = 0; source != NULL && result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++) {
        result = tables_copy(to, source, (FactKind)kind, added);
        if (sql_means_damage(result)) {
            damaged = true;
            result = SQLITE_OK;
        }
    }
    sqlite3_close(source);
    return result == SQLITE_OK && damaged ? SQLITE_CORRUPT : result;
}

/* A draft needs no journal on disk and no syncs: it is thrown away unless it gets whole, and is synced then. */
static int open_draft(const char *folder, sqlite3 **draft)
{
    int result = sqlite3_open(database_path(folder, DRAFT_NAME).text, draft);
    return result == SQLITE_OK ? sql_run(*draft, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF") : result;
}

int backup_draft_database(const char *folder, int *from_backup)
{
    sqlite3 *draft = NULL;
    int salvaged = 0;
    *from_backup = 0;
    int result = open_draft(folder, &draft);
    if (result == SQLITE_OK)
        result = sql_run(draft, "BEGIN");
    if (result == SQLITE_OK)
        result = layout_create(draft);
    if (result == SQLITE_OK)
        result = copy_file(draft, folder, BACKUP_NAME, from_backup);
    if (result == SQLITE_OK || sql_means_damage(result))
        result = copy_file(draft, folder, DATABASE_NAME, &salvaged);
    result = sql_end(draft, sql_means_damage(result) ? SQLITE_OK : result);
    sqlite3_close(draft);
    return result;
}

static int add_old_backup_to_draft(const char *folder, bool *old_is_damaged)
{
    sqlite3 *draft = NULL;
    int added = 0;
    int result = open_draft(folder, &draft);
    if (result == SQLITE_OK)
        result = layout_begin_writing(draft);
    if (result == SQLITE_OK) {
        result = copy_file(draft, folder, BACKUP_NAME, &added);
        *old_is_damaged = sql_means_damage(result);
    }
    result = sql_end(draft, *old_is_damaged ? SQLITE_OK : result);
    if (result == SQLITE_OK)
        result = sql_check_pages(draft, false);
    sqlite3_close(draft);
    return result;
}

int backup_write(const char *folder, sqlite3 *connection)
{
    draft_remove(folder);
    char *sql = sqlite3_mprintf("VACUUM INTO %Q", database_path(folder, DRAFT_NAME).text);
    int result = sql_run(connection, sql);
    sqlite3_free(sql);
    bool old_is_damaged = false;
    if (result == SQLITE_OK)
        result = add_old_backup_to_draft(folder, &old_is_damaged);
    Label aside;
    if (result == SQLITE_OK && old_is_damaged && !database_set_aside(folder, BACKUP_NAME, &aside))
        result = SQLITE_IOERR;
    if (result == SQLITE_OK && !draft_publish(folder, BACKUP_NAME))
        result = SQLITE_IOERR;
    draft_remove(folder);
    return result;
}

static int restore_table(sqlite3 *connection, sqlite3 *backup, FactKind kind, int *restored)
{
    int result = layout_begin_writing(connection);
    if (result == SQLITE_OK)
        result = tables_copy(connection, backup, kind, restored);
    return sql_end(connection, sql_means_damage(result) ? SQLITE_OK : result);
}

int backup_restore_missing(const char *folder, sqlite3 *connection, const TablesRead *read,
                           BackupComparison *comparison)
{
    sqlite3 *backup = NULL;
    bool usable = open_source(folder, BACKUP_NAME, &backup) == SQLITE_OK && backup != NULL;
    int result = SQLITE_OK;
    *comparison = (BackupComparison){0};
    for (int kind = 0; result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++) {
        int64_t count = 0;
        if (usable)
            tables_count(backup, (FactKind)kind, &count); /* a table that can't be read has nothing to give */
        if (count != read->counts[kind])
            comparison->outdated = true;
        /* A user may delete files on purpose, to save room. So theirs counts as a loss only beside another. */
        bool may_be_lost = kind != FACT_FILE || comparison->restored > 0;
        bool lost = may_be_lost && (count > read->counts[kind] ||
                                    (count > 0 && tables_lack_latest(connection, backup, (FactKind)kind)));
        if (lost || (count > 0 && read->skipped[kind]))
            result = restore_table(connection, backup, (FactKind)kind, &comparison->restored);
    }
    sqlite3_close(backup);
    return result;
}

void backup_read(const char *folder, FactSink *sink)
{
    sqlite3 *backup = NULL;
    if (open_source(folder, BACKUP_NAME, &backup) == SQLITE_OK && backup != NULL)
        tables_read(backup, &(TablesRead){0}, sink);
    sqlite3_close(backup);
}
