#include "base/utf8.h"

/* The length of the well-formed character at `text`, or 0. */
static inline size_t decode(const char *text, size_t size, uint32_t *character)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    uint32_t first = (unsigned char)text[0];
    if (first < 0x80) {
        *character = first;
        return first != 0;
    }
    size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC0 || first > 0xF4 || length > size)
        return 0;
    uint32_t value = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text[i]))
            return 0;
        value = value << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    bool surrogate = value >= 0xD800 && value <= 0xDFFF;
    *character = value;
    return value < smallest[length] || value > 0x10FFFF || surrogate ? 0 : length;
}

uint32_t utf8_next(const char **text)
{
    if (**text == '\0')
        return 0;
    uint32_t character = 0;
    size_t length = decode(*text, UTF8_MAX, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UTF8_REPLACEMENT;
}

int utf8_encode(uint32_t character, char out[UTF8_MAX])
{
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    int length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)((0xF00U >> length) | character);
    return length;
}

size_t utf8_valid_prefix(const char *text, size_t size)
{
    size_t at = 0;
    while (at < size) {
        uint32_t character = 0;
        size_t length = decode(text + at, size - at, &character);
        if (length == 0)
            break;
        at += length;
    }
    return at;
}

uint32_t utf8_capital(uint32_t character)
{
    bool small = (character >= 'a' && character <= 'z') || (character >= U'а' && character <= U'я');
    return small ? character - ('a' - 'A') : character == U'ё' ? U'Ё' : character;
}

uint32_t utf8_small(uint32_t character)
{
    bool capital = (character >= 'A' && character <= 'Z') || (character >= U'А' && character <= U'Я');
    return capital ? character + ('a' - 'A') : character == U'Ё' ? U'ё' : character;
}
