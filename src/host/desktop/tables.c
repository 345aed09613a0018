#include "host/desktop/tables.h"

#include "base/utf8.h"

/* ---- Reading ---- */

static bool read_field(Fact *fact, const FactColumn *column, sqlite3_stmt *row, int index)
{
    if (index >= sqlite3_column_count(row))
        return fact_put_default(fact, column);
    if (sqlite3_column_type(row, index) != (column->type == COLUMN_NUMBER ? SQLITE_INTEGER : SQLITE_TEXT))
        return false;
    if (column->type == COLUMN_NUMBER)
        return fact_put_number(fact, column, sqlite3_column_int64(row, index));
    const char *text = (const char *)sqlite3_column_text(row, index);
    return text != NULL && utf8_valid(text, (size_t)sqlite3_column_bytes(row, index)) &&
           fact_put_text(fact, column, text);
}

/* Reads a row of layout_select. A file's text is borrowed until the statement moves on. */
static bool read_row(Fact *fact, FactKind kind, sqlite3_stmt *row)
{
    const FactSchema *schema = &fact_schemas[kind];
    *fact = (Fact){.kind = kind};
    for (int i = 0; i < layout_column_count(schema); i++) {
        if (!read_field(fact, layout_column(schema, i), row, i + 1))
            return false;
    }
    return fact_id_is_valid(kind, fact->id);
}

static int read_table(sqlite3 *connection, FactKind kind, TablesRead *read, FactSink *sink)
{
    sqlite3_stmt *row = NULL;
    Label unread = label("WHERE rowid > %lld ORDER BY rowid", (long long)read->last_rowids[kind]);
    int result = layout_select(connection, &fact_schemas[kind], unread.text, &row);
    if (row == NULL)
        return result;
    while (sqlite3_step(row) == SQLITE_ROW) {
        Fact fact;
        read->last_rowids[kind] = sqlite3_column_int64(row, 0);
        if (read_row(&fact, kind, row)) {
            read->counts[kind] += !fact_is_removal(&fact);
            sink(&fact);
        } else {
            read->skipped[kind] = true;
        }
    }
    return sqlite3_finalize(row);
}

int tables_read(sqlite3 *connection, TablesRead *read, FactSink *sink)
{
    int result = SQLITE_OK;
    for (int kind = 0; result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++)
        result = read_table(connection, (FactKind)kind, read, sink);
    return result;
}

int tables_count(sqlite3 *connection, FactKind kind, int64_t *count)
{
    const char *condition = kind == FACT_FILE ? "WHERE text != ''" : "";
    *count = 0;
    return sql_number(connection, label("SELECT count(*) FROM \"%s\" %s", fact_schemas[kind].table, condition).text,
                      count);
}

/* ---- Writing ---- */

/* The statements for one table, prepared when it is first written to. Start from {.connection = ...}. */
typedef struct {
    sqlite3 *connection;
    sqlite3_stmt *find, *replace;
    bool skips_lone_removals; /* those of files that the table doesn't have */
    int added;
} TableWriter;

static int writer_prepare(TableWriter *writer, const FactSchema *schema)
{
    int result = layout_select(writer->connection, schema, "WHERE id = ?", &writer->find);
    if (result != SQLITE_OK)
        return result;
    Buffer sql = {0};
    buffer_format(&sql, "INSERT OR REPLACE INTO \"%s\" (", schema->table);
    for (int i = 0; i < layout_column_count(schema); i++)
        buffer_format(&sql, "%s\"%s\"", i > 0 ? ", " : "", layout_column(schema, i)->name);
    buffer_add_text(&sql, ") VALUES (?");
    for (int i = 1; i < layout_column_count(schema); i++)
        buffer_add_text(&sql, ", ?");
    buffer_add_text(&sql, ")");
    return sql_prepare(writer->connection, &sql, &writer->replace);
}

static void writer_finish(TableWriter *writer)
{
    sqlite3_finalize(writer->find);
    sqlite3_finalize(writer->replace);
}

/* A stored row that no longer fits a Fact gives way to a good one with its id. */
static int decide(TableWriter *writer, const Fact *fact, bool *wanted)
{
    Fact stored;
    sqlite3_bind_text(writer->find, 1, fact->id, -1, SQLITE_STATIC);
    if (sqlite3_step(writer->find) == SQLITE_ROW)
        *wanted = !read_row(&stored, fact->kind, writer->find) || fact_wins(fact, &stored);
    else
        *wanted = !(writer->skips_lone_removals && fact_is_removal(fact));
    return sqlite3_reset(writer->find); /* which repeats the step's error */
}

static int bind_field(const Fact *fact, const FactColumn *column, sqlite3_stmt *statement, int parameter)
{
    return column->type == COLUMN_NUMBER
               ? sqlite3_bind_int64(statement, parameter, fact_number(fact, column))
               : sqlite3_bind_text(statement, parameter, fact_text(fact, column), -1, SQLITE_STATIC);
}

static int writer_add(TableWriter *writer, const Fact *fact)
{
    const FactSchema *schema = &fact_schemas[fact->kind];
    bool wanted = false;
    int result = writer->replace == NULL ? writer_prepare(writer, schema) : SQLITE_OK;
    if (result == SQLITE_OK)
        result = decide(writer, fact, &wanted);
    for (int i = 0; wanted && result == SQLITE_OK && i < layout_column_count(schema); i++)
        result = bind_field(fact, layout_column(schema, i), writer->replace, i + 1);
    if (!wanted || result != SQLITE_OK)
        return result;
    writer->added++;
    sqlite3_step(writer->replace);
    return sqlite3_reset(writer->replace);
}

int tables_write(sqlite3 *connection, const Fact *fact_at(int index), int count)
{
    TableWriter writers[FACT_KIND_COUNT];
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++)
        writers[kind] = (TableWriter){.connection = connection};
    int result = SQLITE_OK;
    for (int i = 0; result == SQLITE_OK && i < count; i++) {
        const Fact *fact = fact_at(i);
        result = writer_add(&writers[fact->kind], fact);
    }
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++)
        writer_finish(&writers[kind]);
    return result;
}

static int copy_rows(TableWriter *writer, sqlite3 *from, FactKind kind, const char *order)
{
    sqlite3_stmt *row = NULL;
    int result = layout_select(from, &fact_schemas[kind], order, &row);
    while (row != NULL && result == SQLITE_OK && sqlite3_step(row) == SQLITE_ROW) {
        Fact fact;
        if (read_row(&fact, kind, row))
            result = writer_add(writer, &fact);
    }
    int reading = sqlite3_finalize(row);
    return result != SQLITE_OK ? result : reading;
}

int tables_copy(sqlite3 *to, sqlite3 *from, FactKind kind, int *added)
{
    TableWriter writer = {.connection = to, .skips_lone_removals = true};
    int result = copy_rows(&writer, from, kind, "ORDER BY rowid");
    /* A damaged page ends the reading. The latest rows, which no backup has yet, are reached from the other end. */
    if (sql_means_damage(result)) {
        int backwards = copy_rows(&writer, from, kind, "ORDER BY rowid DESC");
        result = backwards != SQLITE_OK ? backwards : result;
    }
    writer_finish(&writer);
    *added += writer.added;
    return result;
}

bool tables_lack_latest(sqlite3 *to, sqlite3 *from, FactKind kind)
{
    const FactSchema *schema = &fact_schemas[kind];
    TableWriter writer = {.connection = to, .skips_lone_removals = true};
    sqlite3_stmt *row = NULL;
    Fact latest;
    layout_select(from, schema, "ORDER BY rowid DESC", &row);
    bool lacks = row != NULL && sqlite3_step(row) == SQLITE_ROW && read_row(&latest, kind, row);
    if (lacks && layout_select(to, schema, "WHERE id = ?", &writer.find) == SQLITE_OK && writer.find != NULL)
        decide(&writer, &latest, &lacks);
    writer_finish(&writer);
    sqlite3_finalize(row);
    return lacks;
}

int tables_forget_removals(sqlite3 *connection)
{
    return sql_run(connection, label("DELETE FROM files WHERE rowid IN (SELECT rowid FROM files WHERE text = '' "
                                     "ORDER BY rowid DESC LIMIT -1 OFFSET %d)",
                                     REMOVALS_KEPT)
                                   .text);
}
