/* Small steps with SQLite that the store's files share. Functions return SQLite's result codes. */
#pragma once

#include <sqlite3.h>

#include "base/buffer.h"

int sql_run(sqlite3 *connection, const char *sql);

/* Compiles the text, and frees it. */
int sql_prepare(sqlite3 *connection, Buffer *sql, sqlite3_stmt **statement);

/* The first column of the first row. */
int sql_number(sqlite3 *connection, const char *sql, int64_t *number);

/* Commits the open transaction if `result` is SQLITE_OK, and otherwise rolls it back. */
int sql_end(sqlite3 *connection, int result);

/* SQLITE_CORRUPT if a page of the file is damaged. A `thorough` check also compares each index with its table. */
int sql_check_pages(sqlite3 *connection, bool thorough);

static inline bool sql_means_damage(int result)
{
    return result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
}
