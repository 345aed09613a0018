/* What the arcade asks the desktop to do for it (session/host_request.h), and files and text that the user hands
 * over. */
#pragma once

#include "host/desktop/window.h"

/* Does the waiting request, if there is one. */
void host_requests_run(const Window *window);

void host_open_file(const char *path);
void host_paste(void);
