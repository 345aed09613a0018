/* C strings in fixed buffers. Whatever doesn't fit is cut between UTF-8 characters, and the end is always marked.
 */
#pragma once

#include <stdarg.h>

#include "base/common.h"

Bytes bytes_of(const char *text);

/* Returns false when the text had to be cut. */
bool str_copy(char *buffer, size_t size, const char *text);

void str_format(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);
void str_vformat(char *buffer, size_t size, const char *format, va_list arguments);
void str_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3);

bool str_equal(const char *a, const char *b);

/* Equal but for the case of ASCII letters. */
bool str_equal_any_case(const char *a, const char *b);

bool str_starts_with(const char *text, const char *prefix);

/* Lowers ASCII letters in place. */
void str_lower(char *text);

/* Reads a whole decimal number with an optional sign. False if there is anything else, or over 18 digits. */
bool str_to_int(const char *text, int64_t *value);

/* A short string by value, for labels: text_draw(label("%d", score).text, ...). */
typedef struct {
    char text[256];
} Label;

Label label(const char *format, ...) PRINTF_LIKE(1);
Label label_of(const char *text);
