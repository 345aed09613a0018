#include "host/desktop/terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/str.h"
#include "base/utf8.h"
#include "host/desktop/console.h"

static void write_safely(FILE *stream, const char *text)
{
    const char *unwritten = text;
    while (*text != '\0') {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        bool is_stray_byte = character == UTF8_REPLACEMENT && text == start + 1;
        if (is_stray_byte)
            character = (unsigned char)*start;
        if (!utf8_is_control(character) || character == '\n' || character == '\t')
            continue;
        console_write(stream, unwritten, (size_t)(start - unwritten));
        Label escape = label("\\x%02X", character);
        console_write(stream, escape.text, strlen(escape.text));
        unwritten = text;
    }
    console_write(stream, unwritten, strlen(unwritten));
}

__attribute__((format(PRINTF_STYLE, 2, 0))) static void print_to(FILE *stream, const char *format,
                                                                 va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)int_max(vsnprintf(NULL, 0, format, arguments), 0) + 1;
    char *text = memory_new(size);
    vsnprintf(text, size, format, again);
    va_end(again);
    write_safely(stream, text);
    memory_free(text);
}

void terminal_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_to(stdout, format, arguments);
    va_end(arguments);
}

void terminal_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    print_to(stderr, format, arguments);
    va_end(arguments);
}
