/* Facts as SQL: one ordinary table for each of fact_schemas. Functions return SQLite's result codes. */
#pragma once

#include <sqlite3.h>

#include "arcade/save/fact.h"

typedef void FactSink(const Fact *fact);

bool tables_exist(sqlite3 *connection);

/* Creates those that are missing. */
int tables_create(sqlite3 *connection);

/* Hands over every fact, oldest first within its kind. A row that doesn't fit a Fact is left where it is. */
int tables_read(sqlite3 *connection, FactSink *sink);

/* Adds each fact, unless its table has one with the same id that wins. */
int tables_write(sqlite3 *connection, const Fact *fact_at(int index), int count);
