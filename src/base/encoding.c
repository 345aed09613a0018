#include "base/encoding.h"

#include <string.h>

#include "base/utf8.h"

static bool starts_with(Bytes bytes, const char *mark)
{
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

bool encoding_is_utf16(Bytes bytes)
{
    return starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
}

static uint32_t utf16_unit(Bytes bytes, size_t at)
{
    size_t low = bytes.data[0] == 0xFF ? 0 : 1;
    return bytes.data[at + low] | (uint32_t)bytes.data[at + 1 - low] << 8;
}

/* A lone surrogate or an odd last byte becomes bad UTF-8, which the caller then refuses with its line. */
static void add_utf16(Bytes bytes, Buffer *text)
{
    for (size_t at = 2; at + 1 < bytes.size; at += 2) {
        uint32_t character = utf16_unit(bytes, at);
        if (character >> 10 == 0x36 && at + 3 < bytes.size && utf16_unit(bytes, at + 2) >> 10 == 0x37) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (utf16_unit(bytes, at) & 0x3FF));
        }
        char encoded[UTF8_MAX];
        buffer_add(text, encoded, (size_t)utf8_encode(character, encoded));
    }
    buffer_add(text, "\xFF", bytes.size % 2);
}

static void unify_line_ends(Buffer *text)
{
    int kept = 0;
    for (int i = 0; i < text->size; i++) {
        if (text->data[i] != '\r')
            text->data[kept++] = text->data[i];
        else if (text->data[i + 1] != '\n')
            text->data[kept++] = '\n';
    }
    text->data[kept] = '\0';
    text->size = kept;
}

bool encoding_read(const char *file, Bytes bytes, Buffer *text, Error *error)
{
    if (encoding_is_utf16(bytes))
        add_utf16(bytes, text);
    else if (starts_with(bytes, "\xEF\xBB\xBF"))
        buffer_add(text, bytes.data + 3, bytes.size - 3);
    else
        buffer_add(text, bytes.data, bytes.size);
    unify_line_ends(text);

    size_t valid = utf8_valid_prefix(text->data, (size_t)text->size);
    if (valid == (size_t)text->size)
        return true;
    int line = 1;
    for (size_t i = 0; i < valid; i++)
        line += text->data[i] == '\n';
    fail(error, "this is not text in a known encoding; save the file as UTF-8");
    return error_locate(error, file, line);
}
