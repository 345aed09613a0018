/* What the arcade asks the desktop to do for it (session/host_request.h), and files and text that the user hands
 * over. */
#pragma once

#include "host/desktop/window.h"

/* Does the waiting errand, if there is one. */
void errands_run(const Window *window);

void errands_open_file(const char *path);
void errands_paste(void);
