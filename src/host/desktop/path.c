#include "host/desktop/path.h"

#include <string.h>

#include "base/str.h"

#ifdef _WIN32
static const char separators[] = "\\/";
#else
static const char separators[] = "/";
#endif

Path path_join(const char *folder, const char *name)
{
    Path path;
    str_format(path.text, sizeof path.text, "%s%c%s", folder, separators[0], name);
    return path;
}

const char *path_name(const char *path)
{
    for (const char *separator; (separator = strpbrk(path, separators)) != NULL;)
        path = separator + 1;
    return path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot != NULL && str_equal_any_case(dot, extension);
}
