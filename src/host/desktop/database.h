/* The desktop's saved facts, in FOLDER/pentacade.db. Any number of windows may share it. */
#pragma once

#include "host/desktop/files.h"
#include "host/desktop/tables.h"

/* Anything but STORE_OK comes with an error that gives the reason. */
typedef enum {
    STORE_OK,
    STORE_FAILED,      /* locked, or the disk is full: worth trying again */
    STORE_UNAVAILABLE, /* it can't be written to; what it holds may still have been read */
    STORE_NEWER,       /* from a newer version, and left untouched */
    STORE_DAMAGED,     /* unreadable. If store_open says so, the error is its new name and a fresh store is open */
    STORE_RESTORED,    /* the same, and the fresh store has the backup's facts */
} StoreStatus;

/* What each means for the player, to go before the error. */
extern const char *const store_status_words[STORE_RESTORED + 1];

/* Start from {.folder = ..., .wait_ms = ...}. */
typedef struct {
    const char *folder;
    int wait_ms;       /* how long a call waits for another window's lock; may be changed between calls */
    sqlite3 *database; /* NULL unless it is open for writing */
    int64_t seen_version;
    bool written; /* since its last backup */
} Store;

/* Makes the folder and the database if need be, and hands every fact to `sink`. */
StoreStatus store_open(Store *store, FactSink *sink, Error *error);

/* Hands over every fact again if another window has written since the last time. */
void store_refresh(Store *store, FactSink *sink);

/* Writes `count` facts to an open store: all of them, or none. A failure closes it. */
StoreStatus store_save(Store *store, const Fact *fact_at(int index), int count, Error *error);

/* Copies an open store to pentacade.db.backup, if anything was written. A failure leaves the old backup. */
void store_back_up(Store *store);

void store_close(Store *store);
