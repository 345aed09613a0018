/* Keeps the store in step with the arcade's facts, and tells the player when it can't. */
#pragma once

#include "base/common.h"

/* Gives the arcade everything that is saved. `folder` is NULL for the default. */
void database_sync_open(const char *folder);

/* Starts to write what is unsaved, unless a recent failure is waiting for its retry. Returns whether a write has
 * ended, in which case the arcade may have something new to show. */
bool database_sync_update(void);

const char *database_sync_folder(void);

/* Whether database_sync_update has a write to finish or to retry, and so needs calling again soon. */
bool database_sync_pending(void);

/* Takes in what other windows have saved. */
void database_sync_refresh(void);

/* Makes a last try at anything unsaved, and brings the backup up to date. */
void database_sync_close(void);
