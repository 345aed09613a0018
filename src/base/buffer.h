/* A growing run of bytes, always followed by a NUL so that text in it is a C string. Start from {0}. */
#pragma once

#include "base/common.h"

typedef struct {
    char *data; /* NULL until something is added */
    int size, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *data, size_t size);
void buffer_add_text(Buffer *buffer, const char *text);

/* Adds formatted text of any length. No argument may point into the buffer. */
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* The contents as a C string: empty, not NULL, when nothing was added. */
const char *buffer_text(const Buffer *buffer);

Bytes buffer_bytes(const Buffer *buffer);

/* Empties the buffer and keeps its memory. */
void buffer_clear(Buffer *buffer);

void buffer_free(Buffer *buffer);
