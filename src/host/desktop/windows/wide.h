/* Converts between the program's UTF-8 and the UTF-16 that Windows takes and gives. */
#pragma once

#include <wchar.h>

#include "host/desktop/path.h"

typedef struct {
    wchar_t text[PATH_BYTES_MAX];
} WidePath;

/* Absolute, and after a \\?\, which lifts the limit of 260 characters. It is empty, so that no call finds it, if
 * the path is too long even so. */
WidePath wide_path(const char *path);

/* False if it doesn't fit. */
bool wide_to_path(const wchar_t *text, Path *path);
