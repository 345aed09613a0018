/* One database_save at a time on a thread of its own, so that no frame waits for the disk or for a lock. */
#pragma once

#include "host/desktop/database.h"

enum { BACKGROUND_SAVE_FACTS_MAX = 128 };

/* Copies the facts and starts to write them. Nothing else may use the database until background_save_finish. */
void background_save_start(Database *database, const Fact *fact_at(int index), int count);

/* Whether one was started and is not yet finished, and whether finishing it would have to wait. */
bool background_save_started(void);
bool background_save_running(void);

/* Waits for it, and gives its result and how many facts it was. */
DatabaseStatus background_save_finish(int *count, Error *error);
