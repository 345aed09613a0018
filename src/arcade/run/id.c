#include "arcade/run/id.h"

#include <string.h>

#include "base/str.h"

bool id_read(char id[ID_MAX], const char *what, const char *text, Error *error)
{
    bool fits = str_copy(id, ID_MAX, text);
    str_lower(id);
    if (fits && id[0] != '\0' && id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_")] == '\0')
        return true;
    return fail(error, "a %s id is 1 to %d Latin letters, digits, - or _, not \"%s\"", what, ID_MAX - 1, text);
}
