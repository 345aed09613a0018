/* Keeps the store in step with the arcade's facts, and tells the player when it can't. */
#pragma once

#include "base/common.h"

/* Gives the arcade everything that is saved. `folder` is NULL for the default. */
void saves_open(const char *folder);

/* Starts to write what is unsaved, unless a recent failure is waiting for its retry. Returns whether a write has
 * ended, in which case the arcade may have something new to show. */
bool saves_update(void);

const char *saves_folder(void);

/* Whether saves_update has a write to finish or to retry, and so needs calling again soon. */
bool saves_pending(void);

/* Takes in what other windows have saved. */
void saves_refresh(void);

/* Makes a last try at anything unsaved, and brings the backup up to date. */
void saves_close(void);
