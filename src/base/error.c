#include "base/error.h"

#include "base/str.h"

bool fail(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    str_vformat(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}

bool error_locate(Error *error, const char *file, int line)
{
    Error cause = *error;
    error->line = line;
    if (line > 0)
        return fail(error, "%s:%d: %s", file, line, cause.message);
    return fail(error, "%s: %s", file, cause.message);
}

void error_add_choice(Error *error, int index, const char *choice)
{
    str_append(error->message, sizeof error->message, "%s%s", index == 0 ? ": " : ", ", choice);
}
