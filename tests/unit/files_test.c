#include "host/desktop/files.h"

#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "host/desktop/user_folders.h"
#include "support/scratch.h"
#include "support/test.h"

static Error error;

static void assert_text(const char *path, const char *expected)
{
    Buffer text = scratch_read(path);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(a_write_that_fails_halfway_leaves_the_old_file_and_no_draft)
{
    Label folder = scratch_folder(), file = label("%s/good", folder.text);
    scratch_write(file.text, bytes_of("old"));
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(file_write(file.text, bytes_of("more than four bytes"), &error));
    }
    int status = -1;
    wait(&status);
    assert_int_equal(status, 0);
    assert_text(file.text, "old");
    assert_int_equal(scratch_count(folder.text), 1);
}

TEST(writing_through_a_link_keeps_the_link_and_the_mode)
{
    Label folder = scratch_folder(), file = label("%s/file", folder.text), link = label("%s/link", folder.text);
    scratch_write(file.text, bytes_of("old"));
    assert_int_equal(chmod(file.text, 0640) | symlink("file", link.text), 0);
    assert_true(file_write(link.text, bytes_of("new"), &error));
    assert_text(file.text, "new");
    struct stat status;
    assert_int_equal(stat(file.text, &status), 0);
    assert_int_equal(status.st_mode & ACCESSPERMS, 0640);
}

TEST(reading_stops_soon_after_the_limit)
{
    Label file = label("%s/huge", scratch_folder().text);
    scratch_write(file.text, bytes_of(""));
    assert_int_equal(truncate(file.text, 1 << 26), 0);
    Buffer text = {0};
    assert_true(file_read(file.text, 1 << 16, &text, &error));
    assert_between(text.size, (1 << 16) + 1, 1 << 17);
    buffer_free(&text);
}

TEST(the_data_folder_follows_xdg_then_home_then_the_account)
{
    Path folder;
    setenv("HOME", "/home/Пётр", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    assert_true(folder_for_data(&folder, &error));
    assert_string_equal(folder.text, "/data/pentacade");

    setenv("XDG_DATA_HOME", "relative", 1);
    assert_true(folder_for_data(&folder, &error));
    assert_string_equal(folder.text, "/home/Пётр/.local/share/pentacade");

    unsetenv("HOME");
    const struct passwd *user = getpwuid(getuid());
    Label expected = label("%s/.local/share/pentacade", user != NULL ? user->pw_dir : "");
    assert_int_equal(folder_for_data(&folder, &error), user != NULL);
    if (user != NULL)
        assert_string_equal(folder.text, expected.text);
}
