#include "base/buffer.h"

#include <stb_sprintf.h>
#include <string.h>

#include "base/memory.h"

void buffer_add(Buffer *buffer, const void *data, size_t size)
{
    buffer->data = memory_reserve(buffer->data, &buffer->capacity, buffer->size + (int)size + 1, 1);
    if (size > 0)
        memcpy(buffer->data + buffer->size, data, size);
    buffer->size += (int)size;
    buffer->data[buffer->size] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

/* Takes each piece that stb has formatted, and hands it the same room for the next. */
static char *add_piece(const char *piece, void *buffer, int size)
{
    buffer_add(buffer, piece, (size_t)size);
    return (char *)piece;
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    char piece[STB_SPRINTF_MIN];
    buffer_add(buffer, "", 0); /* so that it has its data even if the text is empty */
    va_list arguments;
    va_start(arguments, format);
    stbsp_vsprintfcb(add_piece, buffer, piece, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->data != NULL ? buffer->data : "";
}

Bytes buffer_bytes(const Buffer *buffer)
{
    return (Bytes){(const unsigned char *)buffer_text(buffer), (size_t)buffer->size};
}

void buffer_clear(Buffer *buffer)
{
    buffer->size = 0;
    if (buffer->data != NULL)
        buffer->data[0] = '\0';
}

void buffer_free(Buffer *buffer)
{
    memory_free(buffer->data);
    *buffer = (Buffer){0};
}
