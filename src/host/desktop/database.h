/* The desktop's saved facts, in FOLDER/pentacade.db. Any number of windows may share it. */
#pragma once

#include "host/desktop/files.h"
#include "host/desktop/tables.h"

/* Anything but DATABASE_OK comes with an error that gives the reason. */
typedef enum {
    DATABASE_OK,
    DATABASE_FAILED,      /* locked, or the disk is full: worth trying again */
    DATABASE_UNAVAILABLE, /* it can't be written to */
    DATABASE_NEWER,       /* from a newer version, and left untouched */

    /* Only database_open gives these, and the database is then open. */
    DATABASE_DAMAGED,   /* set aside under the name in the error. A new one has what could be read of it */
    DATABASE_RESTORED,  /* the same, and the new one has the backup's facts too */
    DATABASE_RECOVERED, /* the file or some of its facts were missing, and have come back from the backup */
    DATABASE_STATUS_COUNT,
} DatabaseStatus;

/* What each means for the player, to go before the error. */
extern const char *const database_status_words[DATABASE_STATUS_COUNT];

/* Start from {.folder = ..., .wait_ms = ...}. */
typedef struct {
    const char *folder;
    int wait_ms;         /* how long a call waits for another window's lock; may be changed between calls */
    sqlite3 *connection; /* NULL unless it is open for writing */
    TablesRead read;
    int64_t read_schema_version;
    bool needs_backup;
    bool suspect; /* a write met damage, so the next opening looks harder for it */
} Database;

/* Makes the folder and the database if need be, repairs it from its backup, and hands every fact to `sink`. One
 * that is read-only still gives its facts, and one that can't be repaired yet gives its backup's. */
DatabaseStatus database_open(Database *database, FactSink *sink, Error *error);

/* Hands over the facts that were written since the last time, by any window. */
void database_refresh(Database *database, FactSink *sink);

/* Writes `count` facts to an open database: all of them, or none. If the file itself seems at fault this closes it,
 * and opening it again finds out what is wrong. */
DatabaseStatus database_save(Database *database, const Fact *fact_at(int index), int count, Error *error);

/* Brings the backup up to date. A failure leaves the old one, and may close the database as a save's does. */
bool database_back_up(Database *database, Error *error);

void database_close(Database *database);
