#include "host/desktop/table_layout.h"

/* Every table starts with these two columns. */
static const FactColumn shared_columns[] = {
    {.name = "id", .type = COLUMN_TEXT, .offset = offsetof(Fact, id), .size = FACT_ID_MAX},
    {.name = "time", .type = COLUMN_NUMBER, .offset = offsetof(Fact, time)},
};

int layout_column_count(const FactSchema *schema)
{
    return COUNT_OF(shared_columns) + schema->column_count;
}

const FactColumn *layout_column(const FactSchema *schema, int index)
{
    return index < COUNT_OF(shared_columns) ? &shared_columns[index]
                                            : &schema->columns[index - COUNT_OF(shared_columns)];
}

static const char *type_name(const FactColumn *column)
{
    return column->type == COLUMN_NUMBER ? "INTEGER" : "TEXT";
}

int layout_check_format(sqlite3 *connection)
{
    int64_t format = 0;
    int result = sql_number(connection, "PRAGMA user_version", &format);
    return result == SQLITE_OK && format > FACT_FORMAT ? RESULT_NEWER : result;
}

/* Columns are never asked for by name: SQLite takes a quoted name that it doesn't know for a string. */
int layout_select(sqlite3 *connection, const FactSchema *schema, const char *clauses, sqlite3_stmt **rows)
{
    Buffer sql = {0};
    buffer_format(&sql, "SELECT rowid, * FROM \"%s\" %s", schema->table, clauses);
    int result = sql_prepare(connection, &sql, rows);
    if (result != SQLITE_ERROR) /* which is what a missing table gives */
        return result;
    return schema->added_in > 1 ? SQLITE_OK : SQLITE_CORRUPT;
}

static bool is_same(const char *found, const char *wanted)
{
    return found != NULL && str_equal_any_case(found, wanted);
}

/* Gives how many of its columns a table has: none if it is missing. Any that the user added may follow them. */
static int check_table(sqlite3 *connection, const FactSchema *schema, int *present)
{
    sqlite3_stmt *rows = NULL;
    int result = layout_select(connection, schema, "", &rows);
    *present = rows != NULL ? int_min(sqlite3_column_count(rows) - 1, layout_column_count(schema)) : 0;
    for (int i = 0; rows != NULL && i < layout_column_count(schema); i++) {
        const FactColumn *column = layout_column(schema, i);
        bool as_expected = column->added_in > 1;
        if (i < *present)
            as_expected = is_same(sqlite3_column_name(rows, i + 1), column->name) &&
                          is_same(sqlite3_column_decltype(rows, i + 1), type_name(column));
        if (!as_expected)
            result = SQLITE_CORRUPT;
    }
    sqlite3_finalize(rows);
    return result;
}

int layout_check(sqlite3 *connection)
{
    int result = layout_check_format(connection), present = 0;
    for (int kind = 0; result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++)
        result = check_table(connection, &fact_schemas[kind], &present);
    return result;
}

static void add_definition(Buffer *sql, const FactColumn *column)
{
    buffer_format(sql, "\"%s\" %s NOT NULL", column->name, type_name(column));
    if (column->added_in > 1 && column->type == COLUMN_NUMBER)
        buffer_format(sql, " DEFAULT %lld", (long long)column->fallback);
    else if (column->added_in > 1)
        buffer_add_text(sql, " DEFAULT ''");
}

/* Adds the statements that complete a table with its first `present` columns. */
static void add_completion(Buffer *sql, const FactSchema *schema, int present)
{
    if (present == 0) {
        buffer_format(sql, "CREATE TABLE \"%s\" (", schema->table);
        for (int i = 0; i < layout_column_count(schema); i++) {
            add_definition(sql, layout_column(schema, i));
            buffer_add_text(sql, ", ");
        }
        buffer_add_text(sql, "PRIMARY KEY (id));");
        return;
    }
    for (int i = present; i < layout_column_count(schema); i++) {
        buffer_format(sql, "ALTER TABLE \"%s\" ADD COLUMN ", schema->table);
        add_definition(sql, layout_column(schema, i));
        buffer_add_text(sql, ";");
    }
}

/* Runs the statements, marks the file as of today's format, and frees the text. */
static int change_layout(sqlite3 *connection, Buffer *sql)
{
    buffer_format(sql, "PRAGMA user_version = %d", FACT_FORMAT);
    int result = sql_run(connection, buffer_text(sql));
    buffer_free(sql);
    return result;
}

int layout_create(sqlite3 *connection)
{
    Buffer sql = {0};
    for (int kind = 0; kind < FACT_KIND_COUNT; kind++)
        add_completion(&sql, &fact_schemas[kind], 0);
    return change_layout(connection, &sql);
}

/* IMMEDIATE, because a transaction that reads first can't wait for the write lock later. The layout is read under
 * that lock, as another Pentacade may have upgraded the file since it was opened. */
int layout_begin_writing(sqlite3 *connection)
{
    int result = sql_run(connection, "BEGIN IMMEDIATE");
    if (result == SQLITE_OK)
        result = layout_check_format(connection);
    Buffer sql = {0};
    for (int kind = 0; result == SQLITE_OK && kind < FACT_KIND_COUNT; kind++) {
        int present = 0;
        result = check_table(connection, &fact_schemas[kind], &present);
        add_completion(&sql, &fact_schemas[kind], present);
    }
    if (result == SQLITE_OK && sql.size > 0)
        result = change_layout(connection, &sql);
    buffer_free(&sql);
    return result;
}
