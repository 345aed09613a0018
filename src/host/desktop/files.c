#include "host/desktop/files.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/str.h"

static bool fail_to(const char *action, const char *path, Error *error)
{
    return fail(error, "%s: can't %s: %s", path, action, strerror(errno));
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && str_equal_any_case(dot, extension);
}

/* Room for all that will be read, at once: growing by halves could ask for far more than an export's limit. */
static void reserve_for(FILE *file, size_t size_max, Buffer *out)
{
    struct stat status;
    bool fits = fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size < size_max;
    out->capacity = (int)((fits ? (size_t)status.st_size : size_max) + BUFSIZ + 1);
    out->data = memory_new((size_t)out->capacity);
}

bool file_read(const char *path, size_t size_max, Buffer *out, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (file == NULL)
        return fail_to("read the file", path, error);
    if (out->data == NULL)
        reserve_for(file, size_max, out);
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
    bool written = fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fflush(file) == 0 &&
                   (!to_disk || fsync(fileno(file)) == 0);
    return fclose(file) == 0 && written;
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

/* Writes a draft in the same folder, then renames it, which is atomic. */
static bool replace(const char *path, mode_t mode, Bytes bytes)
{
    const char *slash = strrchr(path, '/');
    Path draft;
    str_format(draft.text, sizeof draft.text, "%.*s.pentacade-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
    int descriptor = mkstemp(draft.text);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, mode); /* some file systems have no modes, which is no reason to stop */
    if (write_and_close(fdopen(descriptor, "wb"), bytes, true) && rename(draft.text, path) == 0)
        return true;
    int cause = errno;
    unlink(draft.text);
    errno = cause;
    return false;
}

static bool write_path(const char *path, Bytes bytes)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return replace(path, new_file_mode(), bytes);
    if (!S_ISREG(old.st_mode)) /* a pipe or a device is written to, not replaced */
        return write_and_close(fopen(path, "wb"), bytes, false);
    Path target; /* a link stays a link */
    return access(path, W_OK) == 0 && realpath(path, target.text) != NULL &&
           replace(target.text, old.st_mode & ACCESSPERMS, bytes);
}

bool file_write(const char *path, Bytes bytes, Error *error)
{
    return write_path(path, bytes) || fail_to("write the file", path, error);
}

bool folder_make(const char *path, Error *error)
{
    Path part;
    if (!str_copy(part.text, sizeof part.text, path))
        return fail(error, "a folder's path may be at most %d bytes long", PATH_MAX - 1);
    for (size_t end = 1, length = strlen(path); end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        part.text[end] = '\0';
        if (mkdir(part.text, S_IRWXU) != 0 && errno != EEXIST)
            return fail_to("make the folder", path, error);
        part.text[end] = path[end];
    }
    return true;
}

static bool is_absolute(const char *path)
{
    return path != NULL && path[0] == '/';
}

bool folder_for_data(Path *folder, Error *error)
{
    const char *data_home = getenv("XDG_DATA_HOME");
    if (is_absolute(data_home)) {
        str_format(folder->text, sizeof folder->text, "%s/pentacade", data_home);
        return true;
    }
    const char *home = getenv("HOME");
    if (!is_absolute(home)) {
        const struct passwd *user = getpwuid(getuid());
        home = user != NULL ? user->pw_dir : NULL;
    }
    if (!is_absolute(home))
        return fail(error, "there is no home folder; choose a folder with --data-dir");
    str_format(folder->text, sizeof folder->text, "%s/.local/share/pentacade", home);
    return true;
}
