#include "host/desktop/disk.h"

#include <errno.h>
#include <io.h>
#include <windows.h>

#include "base/str.h"
#include "host/desktop/system.h"
#include "host/desktop/windows/wide.h"

/* Windows locks only files, so this one stands for its folder. */
#define LOCK_NAME "pentacade.lock"

static int errno_for(DWORD code)
{
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME: return ENOENT;
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS: return EEXIST;
    case ERROR_ACCESS_DENIED: return EACCES;
    case ERROR_WRITE_PROTECT: return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
    case ERROR_INVALID_NAME: return EINVAL;
    default: return EIO;
    }
}

/* Passes on the result of a call to Windows, and sets errno if it failed. */
static bool checked(bool succeeded)
{
    if (!succeeded)
        errno = errno_for(GetLastError());
    return succeeded;
}

/* Opens a file or a folder, and leaves others free to use it. */
static bool open_existing(const char *path, DWORD access, HANDLE *handle)
{
    *handle = CreateFileW(wide_path(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                          NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return checked(*handle != INVALID_HANDLE_VALUE);
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static Label random_name(const char *start)
{
    return label("%s%016llx", start, (unsigned long long)system_entropy());
}

/* ---- Looking ---- */

bool disk_status(const char *path, DiskStatus *status)
{
    HANDLE handle;
    if (!open_existing(path, FILE_READ_ATTRIBUTES, &handle))
        return false;
    BY_HANDLE_FILE_INFORMATION found = {0};
    bool on_disk = GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &found);
    CloseHandle(handle);
    FILETIME changed = found.ftLastWriteTime; /* in tenths of a microsecond */
    *status = (DiskStatus){.is_file = on_disk && (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0,
                           .size = (int64_t)join_halves(found.nFileSizeHigh, found.nFileSizeLow),
                           .changed_us = (int64_t)(join_halves(changed.dwHighDateTime, changed.dwLowDateTime) / 10),
                           .identity = join_halves(found.nFileIndexHigh, found.nFileIndexLow)};
    return true;
}

bool disk_is_vacant(const char *path)
{
    return !checked(GetFileAttributesW(wide_path(path).text) != INVALID_FILE_ATTRIBUTES) && errno == ENOENT;
}

/* On a folder, this right is the one to add a file. */
bool disk_can_write(const char *path)
{
    HANDLE handle;
    return open_existing(path, FILE_WRITE_DATA, &handle) && CloseHandle(handle);
}

bool disk_real_path(const char *path, Path *real)
{
    HANDLE handle;
    if (!open_existing(path, FILE_READ_ATTRIBUTES, &handle))
        return false;
    WidePath wide = {0};
    bool found = checked(GetFinalPathNameByHandleW(handle, wide.text, PATH_BYTES_MAX, 0) != 0);
    CloseHandle(handle);
    return found && checked(wide_to_path(wide.text, real));
}

Path disk_path_for_sqlite(const char *path)
{
    Path spelt;
    /* SQLite would take an empty path for a temporary database. It can't open the prefix alone. */
    bool fits = wide_to_path(wide_path(path).text, &spelt) && spelt.text[0] != '\0';
    return fits ? spelt : (Path){"\\\\?\\"};
}

void disk_list(const char *folder, void visit(const char *folder, const char *name))
{
    WIN32_FIND_DATAW entry;
    HANDLE listing = FindFirstFileW(wide_path(path_join(folder, "*").text).text, &entry);
    if (listing == INVALID_HANDLE_VALUE)
        return;
    do {
        Path name;
        if (wide_to_path(entry.cFileName, &name))
            visit(folder, name.text);
    } while (FindNextFileW(listing, &entry));
    FindClose(listing);
}

/* ---- Reading and writing ---- */

FILE *disk_open_to_read(const char *path)
{
    return _wfopen(wide_path(path).text, L"rb");
}

FILE *disk_open_to_write(const char *path)
{
    return _wfopen(wide_path(path).text, L"wb");
}

FILE *disk_open_draft(const char *path, Path *draft)
{
    str_format(draft->text, sizeof draft->text, "%.*s%s", (int)(path_name(path) - path), path,
               random_name(".pentacade-").text);
    return disk_open_to_write(draft->text);
}

bool disk_sync_stream(FILE *file)
{
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool disk_sync_path(const char *path)
{
    HANDLE handle;
    if (!open_existing(path, GENERIC_WRITE, &handle))
        return false;
    bool synced = checked(FlushFileBuffers(handle));
    CloseHandle(handle);
    return synced;
}

/* Windows renames no file that is open, and a virus scanner or the indexer opens each new one for a moment. */
bool disk_rename(const char *from, const char *to)
{
    enum { PATIENCE_MS = 500, POLL_MS = 20, FLAGS = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH };
    WidePath source = wide_path(from), target = wide_path(to);
    for (int waited_ms = 0; !checked(MoveFileExW(source.text, target.text, FLAGS)); waited_ms += POLL_MS) {
        if ((errno != EBUSY && errno != EACCES) || waited_ms >= PATIENCE_MS)
            return false;
        Sleep(POLL_MS);
    }
    return true;
}

bool disk_remove(const char *path)
{
    return checked(DeleteFileW(wide_path(path).text));
}

/* ---- Folders ---- */

bool disk_make_folder(const char *path)
{
    return checked(CreateDirectoryW(wide_path(path).text, NULL));
}

bool disk_make_temporary_folder(Path *folder)
{
    WidePath above = {0};
    if (!checked(GetTempPathW(PATH_BYTES_MAX, above.text) != 0 && wide_to_path(above.text, folder)))
        return false;
    *folder = path_join(folder->text, random_name("pentacade-").text);
    return disk_make_folder(folder->text);
}

bool disk_remove_folder(const char *path)
{
    return checked(RemoveDirectoryW(wide_path(path).text));
}

/* The lock is to have the file open, and share it with nobody. */
bool disk_try_lock(FolderLock *lock, const char *folder)
{
    lock->handle = CreateFileW(wide_path(path_join(folder, LOCK_NAME).text).text, GENERIC_READ, 0, NULL,
                               OPEN_ALWAYS, FILE_ATTRIBUTE_HIDDEN, NULL);
    return lock->handle != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
}

void disk_unlock(FolderLock lock)
{
    if (lock.handle != INVALID_HANDLE_VALUE)
        CloseHandle(lock.handle);
}
