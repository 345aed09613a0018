#include "host/desktop/files.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "base/str.h"
#include "host/desktop/disk.h"

static bool fail_to(const char *action, const char *path, Error *error)
{
    return fail(error, "%s: can't %s: %s", path, action, strerror(errno));
}

/* Room for all that will be read, at once: growing by halves could ask for far more than an export's limit. */
static void reserve_for(const char *path, size_t size_max, Buffer *out)
{
    DiskStatus status;
    bool fits = disk_status(path, &status) && status.is_file && (size_t)status.size < size_max;
    out->capacity = (int)((fits ? (size_t)status.size : size_max) + BUFSIZ + 1);
    out->data = memory_new((size_t)out->capacity);
}

bool file_read(const char *path, size_t size_max, Buffer *out, Error *error)
{
    FILE *file = disk_open_to_read(path);
    if (file == NULL)
        return fail_to("read the file", path, error);
    if (out->data == NULL)
        reserve_for(path, size_max, out);
    char block[BUFSIZ];
    for (size_t size = sizeof block; size == sizeof block && (size_t)out->size <= size_max;) {
        size = fread(block, 1, sizeof block, file);
        buffer_add(out, block, size);
    }
    bool read = !ferror(file) || fail_to("read the file", path, error);
    fclose(file);
    return read;
}

static bool write_and_close(FILE *file, Bytes bytes, bool to_disk)
{
    if (file == NULL)
        return false;
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && (!to_disk || disk_sync_stream(file));
    return fclose(file) == 0 && written;
}

/* Writes a draft in the same folder, then renames it, which is atomic. */
static bool replace(const char *path, Bytes bytes)
{
    Path draft;
    FILE *file = disk_open_draft(path, &draft);
    if (file == NULL)
        return false;
    if (write_and_close(file, bytes, true) && disk_rename(draft.text, path))
        return true;
    int cause = errno;
    disk_remove(draft.text);
    errno = cause;
    return false;
}

static bool write_path(const char *path, Bytes bytes)
{
    DiskStatus old;
    if (!disk_status(path, &old))
        return replace(path, bytes);
    if (!old.is_file) /* a pipe or a device is written to, not replaced */
        return write_and_close(disk_open_to_write(path), bytes, false);
    Path target; /* a link stays a link */
    return disk_can_write(path) && disk_real_path(path, &target) && replace(target.text, bytes);
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    return write_path(path, bytes) || fail_to("write the file", path, error);
}

/* Makes the folder that the first `length` bytes of `path` name, and leaves `path` as it was. */
static bool make_with_those_above(char *path, size_t length)
{
    char cut = path[length];
    path[length] = '\0';
    size_t name_at = (size_t)(path_name(path) - path);
    bool has_parent = name_at <= 1 || !disk_is_vacant(path) || make_with_those_above(path, name_at - 1);
    bool made = has_parent && (disk_status(path, &(DiskStatus){0}) || disk_make_folder(path) || errno == EEXIST);
    path[length] = cut;
    return made;
}

bool folder_make(const char *path, Error *error)
{
    Path copy;
    if (!str_copy(copy.text, sizeof copy.text, path))
        return fail(error, "a folder's path may be at most %d bytes long", PATH_BYTES_MAX - 1);
    return make_with_those_above(copy.text, strlen(path)) || fail_to("make the folder", path, error);
}
