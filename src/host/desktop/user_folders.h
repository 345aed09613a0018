/* The user's own folders, which posix/ and windows/ each find in their way. */
#pragma once

#include "base/error.h"
#include "host/desktop/path.h"

/* The data folder as --help names it. */
#ifdef _WIN32
#define USUAL_DATA_FOLDER "%APPDATA%\\Pentacade"
#else
#define USUAL_DATA_FOLDER "~/.local/share/pentacade"
#endif

/* Where saves live by default. It may not exist yet. */
bool folder_for_data(Path *folder, Error *error);

/* False if the system names none. It may not exist. */
bool folder_for_downloads(Path *folder);
