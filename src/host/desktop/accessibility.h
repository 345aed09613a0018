/* Asks the system whether its user has turned animations off or high contrast on, which SDL can't tell. posix/ runs
 * `gsettings`, if there is one, so asking and reading are apart: the window opens between them. */
#pragma once

#include "app/app.h"

void accessibility_ask(void);

/* Sets `reduced_motion` and `high_contrast`. With no answer in time, each is false. */
void accessibility_read(int patience_ms, AppOptions *options);
