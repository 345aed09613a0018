/* The database's backup: making it, and getting facts back from it. Facts only ever pass between the two by union,
 * so neither can wipe the other. The caller holds the folder's lock. Functions return SQLite's result codes. */
#pragma once

#include "host/desktop/tables.h"

/* Replaces the backup by a copy of the open database, plus whatever only the old backup had. */
int backup_write(const char *folder, sqlite3 *connection);

/* Fills the draft (database_files.h) with all that can be read of the backup and of a damaged database. Either may
 * be missing. `from_backup` gets how many facts the backup gave. */
int backup_draft_database(const char *folder, int *from_backup);

typedef struct {
    int restored;  /* facts that only the backup had */
    bool outdated; /* the backup lacks some of the database's */
} BackupComparison;

/* Copies back each table that shows a loss against the backup: fewer facts in the first reading, a row that didn't
 * fit, or no sign of the backup's latest. Comparing every row would double the time to start. */
int backup_restore_missing(const char *folder, sqlite3 *connection, const TablesRead *read,
                           BackupComparison *comparison);

/* Hands over the backup's facts, for when no database can be made of them. */
void backup_read(const char *folder, FactSink *sink);
