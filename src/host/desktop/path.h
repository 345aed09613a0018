/* Paths as text, in UTF-8. On Windows their parts are separated by either kind of slash. */
#pragma once

#include "base/common.h"

enum { PATH_BYTES_MAX = 4096 };

typedef struct {
    char text[PATH_BYTES_MAX];
} Path;

/* With the system's own separator between the two. */
Path path_join(const char *folder, const char *name);

/* The part after the last separator. */
const char *path_name(const char *path);

/* In any case. `extension` includes the dot. */
bool path_has_extension(const char *path, const char *extension);
