/* UTF-8, the encoding of all text inside the program. */
#pragma once

#include "base/common.h"

enum { UTF8_MAX = 4, UTF8_REPLACEMENT = 0xFFFD };

static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* The characters that a terminal obeys instead of showing: C0, DEL and C1. */
static inline bool utf8_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

/* Reads the character at `*text` and steps past it. At the end it gives 0 and stays; for a bad byte, U+FFFD. */
uint32_t utf8_next(const char **text);

/* Writes one character, with no terminator, and returns its length in bytes. */
int utf8_encode(uint32_t character, char out[UTF8_MAX]);

/* How many leading bytes are well-formed UTF-8 without a NUL. */
size_t utf8_valid_prefix(const char *text, size_t size);

static inline bool utf8_valid(const char *text, size_t size)
{
    return utf8_valid_prefix(text, size) == size;
}

/* Change the case of English and Russian letters, and leave other characters as they are. */
uint32_t utf8_capital(uint32_t character);
uint32_t utf8_small(uint32_t character);
