/* The calls on files and folders that differ by system. posix/ and windows/ each have them all.
 * One that fails gives false or NULL, and sets errno. */
#pragma once

#include <stdio.h>

#include "host/desktop/path.h"

/* ---- Looking ---- */

typedef struct {
    bool is_file; /* and not a folder, a pipe or a device */
    int64_t size;
    int64_t changed_us; /* since a moment that differs by system */
    uint64_t identity;  /* which changes when another file takes the name */
} DiskStatus;

/* Follows links. */
bool disk_status(const char *path, DiskStatus *status);

/* Whether nothing has that name, not even a broken link. */
bool disk_is_vacant(const char *path);

/* Whether the user may write to a file, or add files to a folder. */
bool disk_can_write(const char *path);

/* The absolute path of something that exists, with no links in it. */
bool disk_real_path(const char *path, Path *real);

/* The same path, spelt so that SQLite opens it however long it is, and doesn't take it for a URI. */
Path disk_path_for_sqlite(const char *path);

/* Hands over each name in a folder, in any order, with "." and "..". A folder that can't be read has none. */
void disk_list(const char *folder, void visit(const char *folder, const char *name));

/* ---- Reading and writing ---- */

/* Both are binary: line ends stay as they are. */
FILE *disk_open_to_read(const char *path);
FILE *disk_open_to_write(const char *path);

/* Opens a new file in the folder of `path`, to be renamed to it later. Its own path goes into `draft`. */
FILE *disk_open_draft(const char *path, Path *draft);

/* Each waits until what was written is on the disk itself. Not every system can sync a folder. */
bool disk_sync_stream(FILE *file);
bool disk_sync_path(const char *path);

/* Replaces any file that has the new name, in one step. */
bool disk_rename(const char *from, const char *to);

bool disk_remove(const char *path);

/* ---- Folders ---- */

bool disk_make_folder(const char *path);
bool disk_make_temporary_folder(Path *folder);

/* It must be empty. */
bool disk_remove_folder(const char *path);

typedef union {
    int descriptor; /* on POSIX */
    void *handle;   /* on Windows */
} FolderLock;

/* False only if another process has the lock. A file system that has no locks is used without. */
bool disk_try_lock(FolderLock *lock, const char *folder);
void disk_unlock(FolderLock lock);
