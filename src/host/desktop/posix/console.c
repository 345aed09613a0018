#include "host/desktop/console.h"

/* A program inherits its terminal. */
void console_start(void)
{
}

void console_write(FILE *stream, const char *text, size_t size)
{
    fwrite(text, 1, size, stream);
}

/* With no terminal, the desktop keeps a log. */
bool console_is_missing(void)
{
    return false;
}
