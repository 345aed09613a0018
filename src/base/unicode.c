#include "base/unicode.h"

#include "base/utf8.h"

enum { FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36F, SOFT_HYPHEN = 0xAD };

/* Accents, zero-width spaces, joiners, marks of direction, variation selectors and the byte order mark. */
static bool takes_no_room(uint32_t character)
{
    if (character < FIRST_ACCENT)
        return character == SOFT_HYPHEN;
    return character <= LAST_ACCENT || (character >= 0x200B && character <= 0x200F) ||
           (character >= 0x202A && character <= 0x202E) || (character >= 0x2060 && character <= 0x206F) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

static uint32_t compose(uint32_t letter, uint32_t accent)
{
    for (int i = 0; i < unicode_compositions_count && unicode_compositions[i].letter <= letter; i++) {
        if (unicode_compositions[i].letter == letter && unicode_compositions[i].accent == accent)
            return unicode_compositions[i].composed;
    }
    return letter;
}

uint32_t unicode_next(const char **text)
{
    uint32_t letter = utf8_next(text);
    while (takes_no_room(letter))
        letter = utf8_next(text);
    while ((unsigned char)**text >= 0x80) {
        const char *after = *text;
        uint32_t next = utf8_next(&after);
        if (!takes_no_room(next))
            break;
        letter = compose(letter, next);
        *text = after;
    }
    return letter;
}

int unicode_length(const char *text)
{
    int length = 0;
    while (unicode_next(&text) != 0)
        length++;
    return length;
}

uint32_t unicode_capital(uint32_t letter)
{
    for (int i = 0; i < unicode_capitals_count && unicode_capitals[i].small <= letter; i++) {
        if (unicode_capitals[i].small == letter)
            return unicode_capitals[i].capital;
    }
    return letter;
}

bool unicode_in_font(uint32_t letter)
{
    for (int i = 0; i < unicode_ranges_count && unicode_ranges[i].first <= letter; i++) {
        if (letter <= unicode_ranges[i].last)
            return true;
    }
    return false;
}

uint32_t unicode_first_missing(const char *text)
{
    for (uint32_t letter = unicode_next(&text); letter != 0; letter = unicode_next(&text)) {
        if (letter != '\n' && !unicode_in_font(letter))
            return letter;
    }
    return 0;
}
