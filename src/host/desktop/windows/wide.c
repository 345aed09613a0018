#include "host/desktop/windows/wide.h"

#include <windows.h>

static bool starts_with(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0;
}

static WidePath joined(const wchar_t *prefix, const wchar_t *rest)
{
    WidePath path = {0};
    wcscat_s(path.text, PATH_BYTES_MAX, prefix);
    wcscat_s(path.text, PATH_BYTES_MAX, rest);
    return path;
}

WidePath wide_path(const char *path)
{
    enum { ROOM = PATH_BYTES_MAX - sizeof "\\\\?\\UNC\\" };
    WidePath given, full;
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, PATH_BYTES_MAX) == 0)
        return (WidePath){0};
    /* After the prefix Windows no longer reads "/" or "..", so they are resolved first. */
    DWORD length = GetFullPathNameW(given.text, ROOM, full.text, NULL);
    if (length == 0 || length >= ROOM)
        return (WidePath){0};
    bool is_device = starts_with(full.text, L"\\\\.\\"), is_on_a_server = starts_with(full.text, L"\\\\");
    if (is_device || starts_with(full.text, L"\\\\?\\"))
        return full;
    return is_on_a_server ? joined(L"\\\\?\\UNC\\", full.text + 2) : joined(L"\\\\?\\", full.text);
}

bool wide_to_path(const wchar_t *text, Path *path)
{
    return WideCharToMultiByte(CP_UTF8, 0, text, -1, path->text, sizeof path->text, NULL, NULL) != 0;
}
