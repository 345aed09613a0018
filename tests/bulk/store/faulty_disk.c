#include "faulty_disk.h"

#include <errno.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <unistd.h>

static Fault planned;
static int changes_left;

/* Returns whether there is room on the disk. */
static bool count_change(void)
{
    if (planned == FAULT_NONE || changes_left-- > 0)
        return true;
    if (planned == FAULT_KILL)
        raise(SIGKILL);
    errno = ENOSPC;
    return false;
}

static ssize_t faulty_pwrite(int descriptor, const void *data, size_t size, off_t offset)
{
    return count_change() ? pwrite(descriptor, data, size, offset) : -1;
}

static ssize_t faulty_write(int descriptor, const void *data, size_t size)
{
    return count_change() ? write(descriptor, data, size) : -1;
}

static int faulty_unlink(const char *path)
{
    count_change();
    return unlink(path);
}

/* The linker's --wrap sends the store's own renames here. */
int __real_rename(const char *from, const char *to); // NOLINT(bugprone-reserved-identifier)
int __wrap_rename(const char *from, const char *to); // NOLINT(bugprone-reserved-identifier)

int __wrap_rename(const char *from, const char *to) // NOLINT(bugprone-reserved-identifier)
{
    count_change();
    return __real_rename(from, to);
}

void faulty_disk_start(Fault fault, int changes)
{
    planned = fault;
    changes_left = changes;
    sqlite3_vfs *files = sqlite3_vfs_find(NULL); /* which of the three it writes with depends on its build */
    files->xSetSystemCall(files, "pwrite", (sqlite3_syscall_ptr)faulty_pwrite);
    files->xSetSystemCall(files, "pwrite64", (sqlite3_syscall_ptr)faulty_pwrite);
    files->xSetSystemCall(files, "write", (sqlite3_syscall_ptr)faulty_write);
    files->xSetSystemCall(files, "unlink", (sqlite3_syscall_ptr)faulty_unlink);
}
