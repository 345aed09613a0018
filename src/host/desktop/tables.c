#include "host/desktop/tables.h"

#include "base/utf8.h"

/* Every table starts with these two columns. */
static const FactColumn shared_columns[] = {{"id", COLUMN_TEXT, offsetof(Fact, id), FACT_ID_MAX},
                                            {"time", COLUMN_NUMBER, offsetof(Fact, time)}};

static int column_count(const FactSchema *schema)
{
    return COUNT_OF(shared_columns) + schema->column_count;
}

static const FactColumn *column_at(const FactSchema *schema, int index)
{
    return index < COUNT_OF(shared_columns) ? &shared_columns[index]
                                            : &schema->columns[index - COUNT_OF(shared_columns)];
}

static void add_column_names(Buffer *sql, const FactSchema *schema)
{
    for (int i = 0; i < column_count(schema); i++)
        buffer_format(sql, "%s\"%s\"", i > 0 ? ", " : "", column_at(schema, i)->name);
}

/* Compiles the text, and frees it. */
static int prepare(sqlite3 *connection, Buffer *sql, sqlite3_stmt **statement)
{
    int result = sqlite3_prepare_v2(connection, buffer_text(sql), -1, statement, NULL);
    buffer_free(sql);
    return result;
}

bool tables_exist(sqlite3 *connection)
{
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++) {
        const char *table = fact_schemas[kind].table;
        if (sqlite3_table_column_metadata(connection, NULL, table, NULL, NULL, NULL, NULL, NULL, NULL) != SQLITE_OK)
            return false;
    }
    return true;
}

int tables_create(sqlite3 *connection)
{
    Buffer sql = {0};
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++) {
        const FactSchema *schema = &fact_schemas[kind];
        buffer_format(&sql, "CREATE TABLE IF NOT EXISTS \"%s\" (", schema->table);
        for (int i = 0; i < column_count(schema); i++) {
            const FactColumn *column = column_at(schema, i);
            buffer_format(&sql, "\"%s\" %s NOT NULL, ", column->name,
                          column->type == COLUMN_NUMBER ? "INTEGER" : "TEXT");
        }
        buffer_add_text(&sql, "PRIMARY KEY (id));");
    }
    int result = sqlite3_exec(connection, buffer_text(&sql), NULL, NULL, NULL);
    buffer_free(&sql);
    return result;
}

static bool read_field(Fact *fact, const FactColumn *column, sqlite3_stmt *row, int index)
{
    if (sqlite3_column_type(row, index) != (column->type == COLUMN_NUMBER ? SQLITE_INTEGER : SQLITE_TEXT))
        return false;
    if (column->type == COLUMN_NUMBER)
        return fact_put_number(fact, column, sqlite3_column_int64(row, index));
    const char *text = (const char *)sqlite3_column_text(row, index);
    return text != NULL && utf8_valid(text, (size_t)sqlite3_column_bytes(row, index)) &&
           fact_put_text(fact, column, text);
}

static int read_table(sqlite3 *connection, FactKind kind, FactSink *sink)
{
    const FactSchema *schema = &fact_schemas[kind];
    Buffer sql = {0};
    buffer_add_text(&sql, "SELECT ");
    add_column_names(&sql, schema);
    buffer_format(&sql, " FROM \"%s\" ORDER BY time, id", schema->table);
    sqlite3_stmt *row = NULL;
    int result = prepare(connection, &sql, &row);
    if (result != SQLITE_OK)
        return result;
    while (sqlite3_step(row) == SQLITE_ROW) {
        Fact fact = {.kind = kind};
        bool fits = true;
        for (int i = 0; fits && i < column_count(schema); i++)
            fits = read_field(&fact, column_at(schema, i), row, i);
        if (fits)
            sink(&fact);
    }
    return sqlite3_finalize(row);
}

int tables_read(sqlite3 *connection, FactSink *sink)
{
    int result = SQLITE_OK;
    for (int kind = 0; result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++)
        result = read_table(connection, (FactKind)kind, sink);
    return result;
}

static int prepare_upsert(sqlite3 *connection, const FactSchema *schema, sqlite3_stmt **statement)
{
    Buffer sql = {0}, names = {0}, values = {0};
    add_column_names(&names, schema);
    for (int i = 0; i < column_count(schema); i++)
        buffer_format(&values, "%s?%d", i > 0 ? ", " : "", i + 1);
    buffer_format(&sql, "INSERT INTO \"%s\" (%s) VALUES (%s)", schema->table, names.data, values.data);
    buffer_format(&sql, " ON CONFLICT (id) DO UPDATE SET (%s) = (%s) WHERE excluded.time %s time", names.data,
                  values.data, schema->earliest_wins ? "<" : ">=");
    buffer_free(&names);
    buffer_free(&values);
    return prepare(connection, &sql, statement);
}

static int bind_field(const Fact *fact, const FactColumn *column, sqlite3_stmt *statement, int parameter)
{
    return column->type == COLUMN_NUMBER
               ? sqlite3_bind_int64(statement, parameter, fact_number(fact, column))
               : sqlite3_bind_text(statement, parameter, fact_text(fact, column), -1, SQLITE_STATIC);
}

static int write_row(sqlite3_stmt *statement, const Fact *fact)
{
    const FactSchema *schema = &fact_schemas[fact->kind];
    int result = SQLITE_OK;
    for (int i = 0; result == SQLITE_OK && i < column_count(schema); i++)
        result = bind_field(fact, column_at(schema, i), statement, i + 1);
    if (result != SQLITE_OK)
        return result;
    sqlite3_step(statement);
    return sqlite3_reset(statement); /* which repeats the step's error */
}

int tables_write(sqlite3 *connection, const Fact *fact_at(int index), int count)
{
    sqlite3_stmt *statements[FACT_KIND_COUNT] = {0};
    int result = SQLITE_OK;
    bool removes = false;
    for (int i = 0; result == SQLITE_OK && i < count; i++) {
        const Fact *fact = fact_at(i);
        if (statements[fact->kind] == NULL)
            result = prepare_upsert(connection, &fact_schemas[fact->kind], &statements[fact->kind]);
        if (result == SQLITE_OK)
            result = write_row(statements[fact->kind], fact);
        removes = removes || fact_is_removal(fact);
    }
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++)
        sqlite3_finalize(statements[kind]);
    return result == SQLITE_OK && removes
               ? sqlite3_exec(connection, "DELETE FROM files WHERE text = ''", NULL, NULL, NULL)
               : result;
}
