#include "host/desktop/database_files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

/* What SQLite keeps beside a file. It would apply them to any other file that took that name. */
static const char *const companions[] = {"-journal", "-wal", "-shm"};

/* The "./" keeps SQLite from taking a folder called "file:..." for a URI. */
Path database_path(const char *folder, const char *name)
{
    Path path;
    str_format(path.text, sizeof path.text, "%s%s/%s", folder[0] == '/' ? "" : "./", folder, name);
    return path;
}

static Path companion_path(const char *folder, const char *name, int companion)
{
    return database_path(folder, label("%s%s", name, companions[companion]).text);
}

bool folder_lock(FolderLock *lock, const char *folder, int wait_ms)
{
    enum { POLL_MS = 5 };
    lock->descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    for (int waited_ms = 0;; waited_ms += POLL_MS) {
        if (lock->descriptor < 0 || flock(lock->descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return true;
        if (waited_ms >= wait_ms) {
            close(lock->descriptor);
            return false;
        }
        usleep(POLL_MS * 1000);
    }
}

void folder_unlock(FolderLock lock)
{
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}

/* By the start of the name, because version 1 ended it with a process's id. */
void draft_remove(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (str_starts_with(entry->d_name, DRAFT_NAME))
            unlink(database_path(folder, entry->d_name).text);
    }
    closedir(listing);
}

static bool sync_path(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool synced = fsync(descriptor) == 0;
    close(descriptor);
    return synced;
}

bool draft_publish(const char *folder, const char *name)
{
    Path draft = database_path(folder, DRAFT_NAME);
    if (!sync_path(draft.text))
        return false;
    for (int i = 0; i < COUNT_OF(companions); i++)
        unlink(companion_path(folder, name, i).text);
    if (rename(draft.text, database_path(folder, name).text) != 0)
        return false;
    sync_path(folder); /* some file systems can't, and the file is in place either way */
    return true;
}

bool database_set_aside(const char *folder, const char *name, Label *new_name)
{
    int number = 1;
    do
        *new_name = label("%s.damaged-%d", name, number++);
    while (access(database_path(folder, new_name->text).text, F_OK) == 0);
    if (rename(database_path(folder, name).text, database_path(folder, new_name->text).text) != 0)
        return false;
    for (int i = 0; i < COUNT_OF(companions); i++)
        rename(companion_path(folder, name, i).text, companion_path(folder, new_name->text, i).text);
    return true;
}
