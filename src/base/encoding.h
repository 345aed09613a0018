/* Text files as editors save them. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

/* Whether the file starts with the byte order mark of UTF-16. */
bool encoding_is_utf16(Bytes bytes);

/* Adds the file's text to `text` as UTF-8 with LF line ends. It reads UTF-8, with or without a byte order mark,
 * and UTF-16 with one; any other encoding is an error that names the file and the line. */
bool encoding_read(const char *file, Bytes bytes, Buffer *text, Error *error);
