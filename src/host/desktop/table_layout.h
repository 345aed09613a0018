/* The shape of the database: one ordinary table for each of fact_schemas, with `id`, `time` and then the schema's
 * columns in their order. Functions return SQLite's result codes. */
#pragma once

#include "arcade/save/fact.h"
#include "host/desktop/sql.h"

enum { RESULT_NEWER = -1 }; /* a result beside SQLite's own: the file is from a newer Pentacade */

int layout_column_count(const FactSchema *schema);
const FactColumn *layout_column(const FactSchema *schema, int index);

/* RESULT_NEWER if the file's format is beyond this build. */
int layout_check_format(sqlite3 *connection);

/* Prepares a query for a table's rowid and then every column that it has. `clauses` follow the table's name.
 * `*rows` is NULL for a table that came with a later format than the file's. */
int layout_select(sqlite3 *connection, const FactSchema *schema, const char *clauses, sqlite3_stmt **rows);

/* Checks the format too. SQLITE_CORRUPT if a table or column of format 1 is missing, or any column has the wrong
 * name or type. */
int layout_check(sqlite3 *connection);

/* Makes every table in a new file. */
int layout_create(sqlite3 *connection);

/* Begins a transaction to write in, and adds the tables and columns that the file is too old to have. Whatever the
 * result, sql_end must follow. */
int layout_begin_writing(sqlite3 *connection);
