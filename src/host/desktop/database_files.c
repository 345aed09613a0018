#include "host/desktop/database_files.h"

#include <SDL.h>

/* What SQLite keeps beside a file. It would apply them to any other file that took that name. */
static const char *const companions[] = {"-journal", "-wal", "-shm"};

Path database_path(const char *folder, const char *name)
{
    return disk_path_for_sqlite(path_join(folder, name).text);
}

static Path companion_path(const char *folder, const char *name, int companion)
{
    return database_path(folder, label("%s%s", name, companions[companion]).text);
}

bool folder_lock(FolderLock *lock, const char *folder, int wait_ms)
{
    enum { POLL_MS = 5 };
    for (int waited_ms = 0; !disk_try_lock(lock, folder); waited_ms += POLL_MS) {
        if (waited_ms >= wait_ms)
            return false;
        SDL_Delay(POLL_MS);
    }
    return true;
}

/* By the start of the name, because version 1 ended it with a process's id. */
static void remove_if_draft(const char *folder, const char *name)
{
    if (str_starts_with(name, DRAFT_NAME))
        disk_remove(database_path(folder, name).text);
}

void draft_remove(const char *folder)
{
    disk_list(folder, remove_if_draft);
}

bool draft_publish(const char *folder, const char *name)
{
    Path draft = database_path(folder, DRAFT_NAME);
    if (!disk_sync_path(draft.text))
        return false;
    for (int i = 0; i < COUNT_OF(companions); i++)
        disk_remove(companion_path(folder, name, i).text);
    if (!disk_rename(draft.text, database_path(folder, name).text))
        return false;
    disk_sync_path(folder); /* some file systems can't, and the file is in place either way */
    return true;
}

bool database_set_aside(const char *folder, const char *name, Label *new_name)
{
    int number = 1;
    do
        *new_name = label("%s.damaged-%d", name, number++);
    while (disk_status(database_path(folder, new_name->text).text, &(DiskStatus){0}));
    if (!disk_rename(database_path(folder, name).text, database_path(folder, new_name->text).text))
        return false;
    for (int i = 0; i < COUNT_OF(companions); i++)
        disk_rename(companion_path(folder, name, i).text, companion_path(folder, new_name->text, i).text);
    return true;
}
