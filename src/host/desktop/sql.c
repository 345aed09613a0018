#include "host/desktop/sql.h"

#include "base/str.h"

int sql_run(sqlite3 *connection, const char *sql)
{
    return sqlite3_exec(connection, sql, NULL, NULL, NULL);
}

int sql_prepare(sqlite3 *connection, Buffer *sql, sqlite3_stmt **statement)
{
    int result = sqlite3_prepare_v2(connection, buffer_text(sql), -1, statement, NULL);
    buffer_free(sql);
    return result;
}

int sql_number(sqlite3 *connection, const char *sql, int64_t *number)
{
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    if (sqlite3_step(statement) == SQLITE_ROW)
        *number = sqlite3_column_int64(statement, 0);
    return sqlite3_finalize(statement); /* which repeats the step's error */
}

int sql_end(sqlite3 *connection, int result)
{
    if (result == SQLITE_OK)
        result = sql_run(connection, "COMMIT");
    if (!sqlite3_get_autocommit(connection))
        sql_run(connection, "ROLLBACK");
    return result;
}

/* These are plain pragmas on purpose: SQLite 3.46 changed what the argument of pragma_quick_check() means. */
int sql_check_pages(sqlite3 *connection, bool thorough)
{
    const char *sql = thorough ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)";
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(connection, sql, -1, &statement, NULL);
    if (result != SQLITE_OK)
        return result;
    const char *verdict = NULL;
    if (sqlite3_step(statement) == SQLITE_ROW)
        verdict = (const char *)sqlite3_column_text(statement, 0);
    bool whole = verdict != NULL && str_equal(verdict, "ok");
    result = sqlite3_finalize(statement);
    return result == SQLITE_OK && !whole ? SQLITE_CORRUPT : result;
}
