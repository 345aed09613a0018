#define _XOPEN_SOURCE 700 // NOLINT: the system's own name, for mkdtemp and nftw

#include "support/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "support/test.h"

static Label root;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_root(void)
{
    nftw(root.text, remove_entry, FOPEN_MAX, FTW_DEPTH | FTW_PHYS);
}

Label scratch_folder(void)
{
    static int count;
    if (count == 0) {
        root = label("/tmp/pentacade-test-XXXXXX");
        assert_non_null(mkdtemp(root.text));
        assert_int_equal(chmod(root.text, 0755), 0); /* some tests go on as another user */
        atexit(remove_root);
    }
    Label folder = label("%s/%d", root.text, ++count);
    assert_int_equal(mkdir(folder.text, 0755), 0);
    return folder;
}

void scratch_write(const char *path, Bytes bytes)
{
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes.data, 1, bytes.size, file), bytes.size);
    assert_int_equal(fclose(file), 0);
}

Buffer scratch_read(const char *path)
{
    Buffer contents = {0};
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    char block[BUFSIZ];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, file)) > 0;)
        buffer_add(&contents, block, size);
    fclose(file);
    return contents;
}

int scratch_count(const char *folder)
{
    DIR *listing = opendir(folder);
    assert_non_null(listing);
    int count = -2; /* for . and .. */
    while (readdir(listing) != NULL)
        count++;
    closedir(listing);
    return count;
}
