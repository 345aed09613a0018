#include "base/str.h"

#include <stb_sprintf.h>
#include <string.h>

#include "base/utf8.h"

static void drop_half_character(char *text, size_t length)
{
    size_t last = length;
    while (last > 0 && utf8_is_continuation(text[last - 1]))
        last--;
    if (last > 0 && !utf8_valid(text + last - 1, length - last + 1))
        text[last - 1] = '\0';
}

Bytes bytes_of(const char *text)
{
    return (Bytes){(const unsigned char *)text, strlen(text)};
}

bool str_copy(char *buffer, size_t size, const char *text)
{
    size_t length = strlen(text);
    bool fits = length < size;
    size_t kept = fits ? length : size - 1;
    memmove(buffer, text, kept);
    buffer[kept] = '\0';
    if (!fits)
        drop_half_character(buffer, kept);
    return fits;
}

void str_vformat(char *buffer, size_t size, const char *format, va_list arguments)
{
    if ((size_t)stbsp_vsnprintf(buffer, (int)size, format, arguments) >= size)
        drop_half_character(buffer, size - 1);
}

void str_format(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str_vformat(buffer, size, format, arguments);
    va_end(arguments);
}

void str_append(char *buffer, size_t size, const char *format, ...)
{
    size_t used = strlen(buffer);
    va_list arguments;
    va_start(arguments, format);
    str_vformat(buffer + used, size - used, format, arguments);
    va_end(arguments);
}

Label label(const char *format, ...)
{
    Label result;
    va_list arguments;
    va_start(arguments, format);
    str_vformat(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

Label label_of(const char *text)
{
    return label("%s", text);
}

static char lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool str_equal(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

bool str_equal_any_case(const char *a, const char *b)
{
    while (*a != '\0' && lower(*a) == lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

bool str_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void str_lower(char *text)
{
    for (; *text != '\0'; text++)
        *text = lower(*text);
}

bool str_to_int(const char *text, int64_t *value)
{
    enum { DIGITS_MAX = 18 };
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    size_t digits = strspn(text, "0123456789");
    if (digits == 0 || digits > DIGITS_MAX || text[digits] != '\0')
        return false;
    int64_t magnitude = 0;
    for (size_t i = 0; i < digits; i++)
        magnitude = magnitude * 10 + (text[i] - '0');
    *value = negative ? -magnitude : magnitude;
    return true;
}
