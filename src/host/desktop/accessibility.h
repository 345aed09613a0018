/* Asks the desktop whether its user has turned animations off or high contrast on. SDL can't tell, so it runs
 * `gsettings`, if there is one, while the window opens. */
#pragma once

#include <sys/types.h>

#include "app/app.h"

typedef struct {
    pid_t child; /* 0 if there is none */
    int output;
} Question;

typedef struct {
    Question animations, contrast;
} AccessibilityQuery;

AccessibilityQuery accessibility_ask(void);

/* Sets `reduced_motion` and `high_contrast`. With no answer in time, each is false. */
void accessibility_read(AccessibilityQuery query, int patience_ms, AppOptions *options);
