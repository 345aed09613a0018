/* The arcade in a window: the loop that feeds it events and time, and shows, sounds and saves what comes back. */
#pragma once

#include "app/app.h"

typedef struct {
    AppRequest request;
    const char *replay_file; /* to watch, if any */
    Bytes replay;
    const char *language, *data_folder; /* NULL for the defaults */
} DesktopOptions;

/* Runs until the window is closed or the process is asked to end. */
bool desktop_run(const DesktopOptions *options, Error *error);
