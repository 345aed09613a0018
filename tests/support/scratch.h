/* Files for tests, in a fresh temporary folder that is removed when the program ends. */
#pragma once

#include "base/buffer.h"
#include "base/str.h"

/* A new empty folder. */
Label scratch_folder(void);

void scratch_write(const char *path, Bytes bytes);

/* The caller frees the buffer. */
Buffer scratch_read(const char *path);

/* The number of files in a folder, hidden ones included. */
int scratch_count(const char *folder);
