/* Facts as the rows of the tables that table_layout.h describes. Functions return SQLite's result codes.
 *
 * Each write gives its row a higher rowid than any before, so a window can read just what others have written. A
 * removed file stays as a row with no text, which tells those windows of the removal and outranks stale copies. */
#pragma once

#include "host/desktop/table_layout.h"

typedef void FactSink(const Fact *fact);

/* How far a connection has read. Start from {0}. */
typedef struct {
    int64_t last_rowids[FACT_KIND_COUNT];
    int64_t counts[FACT_KIND_COUNT]; /* of the facts handed over, removals aside */
    bool skipped[FACT_KIND_COUNT];   /* whether any row didn't fit a Fact */
} TablesRead;

/* Hands over every fact written since `read`, and advances it. A row that doesn't fit is left where it is. */
int tables_read(sqlite3 *connection, TablesRead *read, FactSink *sink);

/* How many facts of a kind there are, removals aside. */
int tables_count(sqlite3 *connection, FactKind kind, int64_t *count);

/* Adds each fact, unless its table has one with the same id that wins. Call layout_begin_writing first. */
int tables_write(sqlite3 *connection, const Fact *fact_at(int index), int count);

/* The same for another file's facts of one kind, adding to `added` those that were new. If that file is damaged,
 * what can be read of it is still copied, and the result says so. */
int tables_copy(sqlite3 *to, sqlite3 *from, FactKind kind, int *added);

/* Whether `to` lacks the fact that was last written to that table of `from`. */
bool tables_lack_latest(sqlite3 *to, sqlite3 *from, FactKind kind);

/* Deletes all but the latest REMOVALS_KEPT removals. */
int tables_forget_removals(sqlite3 *connection);
