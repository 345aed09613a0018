#include "host/desktop/disk.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/str.h"

/* ---- Looking ---- */

bool disk_status(const char *path, DiskStatus *status)
{
    struct stat found;
    if (stat(path, &found) != 0)
        return false;
    *status = (DiskStatus){.is_file = S_ISREG(found.st_mode),
                           .size = found.st_size,
                           .changed_us = (int64_t)found.st_mtim.tv_sec * 1000000 + found.st_mtim.tv_nsec / 1000,
                           .identity = found.st_ino};
    return true;
}

bool disk_is_vacant(const char *path)
{
    struct stat found;
    return lstat(path, &found) != 0 && errno == ENOENT;
}

bool disk_can_write(const char *path)
{
    return access(path, W_OK) == 0;
}

bool disk_real_path(const char *path, Path *real)
{
    _Static_assert(sizeof real->text >= PATH_MAX, "realpath needs that much room");
    return realpath(path, real->text) != NULL;
}

/* The "./" is for a folder called "file:...". */
Path disk_path_for_sqlite(const char *path)
{
    Path spelt;
    str_format(spelt.text, sizeof spelt.text, "%s%s", path[0] == '/' ? "" : "./", path);
    return spelt;
}

void disk_list(const char *folder, void visit(const char *folder, const char *name))
{
    DIR *listing = opendir(folder);
    if (listing == NULL)
        return;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        visit(folder, entry->d_name);
    closedir(listing);
}

/* ---- Reading and writing ---- */

FILE *disk_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

FILE *disk_open_to_write(const char *path)
{
    return fopen(path, "wb");
}

/* The file's own, or what a new one would get. */
static mode_t mode_for(const char *path)
{
    struct stat old;
    if (stat(path, &old) == 0)
        return old.st_mode & ACCESSPERMS;
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

FILE *disk_open_draft(const char *path, Path *draft)
{
    str_format(draft->text, sizeof draft->text, "%.*s.pentacade-XXXXXX", (int)(path_name(path) - path), path);
    int descriptor = mkstemp(draft->text);
    if (descriptor < 0)
        return NULL;
    fchmod(descriptor, mode_for(path)); /* some file systems have no modes, which is no reason to stop */
    return fdopen(descriptor, "wb");
}

bool disk_sync_stream(FILE *file)
{
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool disk_sync_path(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool synced = fsync(descriptor) == 0;
    close(descriptor);
    return synced;
}

bool disk_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool disk_remove(const char *path)
{
    return unlink(path) == 0;
}

/* ---- Folders ---- */

bool disk_make_folder(const char *path)
{
    return mkdir(path, S_IRWXU) == 0;
}

bool disk_make_temporary_folder(Path *folder)
{
    *folder = (Path){"/tmp/pentacade-XXXXXX"};
    return mkdtemp(folder->text) != NULL;
}

bool disk_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool disk_try_lock(FolderLock *lock, const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    lock->descriptor = descriptor;
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
        return true;
    close(descriptor);
    return false;
}

void disk_unlock(FolderLock lock)
{
    if (lock.descriptor >= 0)
        close(lock.descriptor);
}
