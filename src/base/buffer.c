#include "base/buffer.h"

#include <string.h>

#include "base/memory.h"
#include "base/str.h"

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

void buffer_format(Buffer *buffer, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    str_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    buffer_add_text(buffer, text);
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
