/* The desktop's saved facts, in FOLDER/pentacade.db. Any number of windows may share it. */
#pragma once

#include "host/desktop/files.h"
#include "host/desktop/tables.h"

/* Anything but DATABASE_OK comes with an error that gives the reason. */
typedef enum {
    DATABASE_OK,
    DATABASE_FAILED,      /* locked, or the disk is full: worth trying again */
    DATABASE_UNAVAILABLE, /* it can't be written to; what it holds may still have been read */
    DATABASE_NEWER,       /* from a newer version, and left untouched */
    DATABASE_DAMAGED,  /* unreadable. If database_open says so, the error is its new name and a fresh store is open
                        */
    DATABASE_RESTORED, /* the same, and the fresh store has the backup's facts */
} DatabaseStatus;

/* What each means for the player, to go before the error. */
extern const char *const database_status_words[DATABASE_RESTORED + 1];

/* Start from {.folder = ..., .wait_ms = ...}. */
typedef struct {
    const char *folder;
    int wait_ms;         /* how long a call waits for another window's lock; may be changed between calls */
    sqlite3 *connection; /* NULL unless it is open for writing */
    int64_t seen_version;
    bool written; /* since its last backup */
} Database;

/* Makes the folder and the database if need be, and hands every fact to `sink`. */
DatabaseStatus database_open(Database *database, FactSink *sink, Error *error);

/* Hands over every fact again if another window has written since the last time. */
void database_refresh(Database *database, FactSink *sink);

/* Writes `count` facts to an open store: all of them, or none. A failure closes it. */
DatabaseStatus database_save(Database *database, const Fact *fact_at(int index), int count, Error *error);

/* Copies an open store to pentacade.db.backup, if anything was written. A failure leaves the old backup. */
void database_back_up(Database *database);

void database_close(Database *database);
