/* The files of the database in its folder:
 *
 *     pentacade.db           the saved facts
 *     pentacade.db.backup    every fact that was saved when Pentacade last closed
 *     pentacade.db.draft     the next of either, until it is whole
 *     NAME.damaged-N         one that couldn't be read, which is never deleted
 *
 * Whoever makes, replaces or judges one of them holds the folder's lock. */
#pragma once

#include "base/str.h"
#include "host/desktop/disk.h"

#define DATABASE_NAME "pentacade.db"
#define BACKUP_NAME DATABASE_NAME ".backup"
#define DRAFT_NAME DATABASE_NAME ".draft"

Path database_path(const char *folder, const char *name);

/* False if another process still has it after `wait_ms`. disk_unlock gives it back. */
bool folder_lock(FolderLock *lock, const char *folder, int wait_ms);

/* Removes any draft and its journal, as a killed process leaves them. */
void draft_remove(const char *folder);

/* Syncs the draft and gives it that name, so the name has the old file or the whole new one. Sets errno. */
bool draft_publish(const char *folder, const char *name);

/* Renames a file and its journal to the first free NAME.damaged-N, which goes into `new_name`. Sets errno. */
bool database_set_aside(const char *folder, const char *name, Label *new_name);
