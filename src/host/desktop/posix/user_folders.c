#include "host/desktop/user_folders.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/str.h"

static bool is_absolute(const char *path)
{
    return path != NULL && path[0] == '/';
}

/* $XDG_DATA_HOME/pentacade, or else .local/share/pentacade in the user's home. */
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

bool folder_for_downloads(Path *folder)
{
    const char *home = getenv("HOME");
    if (home != NULL)
        *folder = path_join(home, "Downloads");
    return home != NULL;
}
