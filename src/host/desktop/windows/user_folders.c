#include "host/desktop/user_folders.h"

#include <shlobj.h>

#include "host/desktop/windows/wide.h"

static bool find_known_folder(const KNOWNFOLDERID *id, Path *folder)
{
    wchar_t *wide = NULL;
    bool found = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, NULL, &wide) == S_OK && wide_to_path(wide, folder);
    CoTaskMemFree(wide);
    return found;
}

bool folder_for_data(Path *folder, Error *error)
{
    if (!find_known_folder(&FOLDERID_RoamingAppData, folder))
        return fail(error, "there is no folder for application data; choose a folder with --data-dir");
    *folder = path_join(folder->text, "Pentacade");
    return true;
}

bool folder_for_downloads(Path *folder)
{
    return find_known_folder(&FOLDERID_Downloads, folder);
}
