/* Whole files and folders. Every error names the path and gives the system's reason. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "host/desktop/path.h"

/* Reads at most a little over `size_max` bytes: enough for a format's reader to see that the file is too big. */
bool file_read(const char *path, size_t size_max, Buffer *out, Error *error);

/* Leaves the old file or the whole new one, never a part. */
bool file_write(const char *path, Bytes bytes, Error *error);

/* Makes a folder and any missing ones above it. */
bool folder_make(const char *path, Error *error);
