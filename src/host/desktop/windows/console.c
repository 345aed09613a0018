/* pentacade.exe is a windowed program, so Windows gives it no console. It borrows that of whatever started it. */
#include "host/desktop/console.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "base/memory.h"

static HANDLE screen = INVALID_HANDLE_VALUE;
static bool output_is_redirected, errors_are_redirected;

/* A stream that is redirected to a file, a pipe or NUL gets its line ends as they are. */
static bool take_redirection(FILE *stream)
{
    int descriptor = _fileno(stream);
    if (descriptor < 0)
        return false;
    HANDLE handle = (HANDLE)_get_osfhandle(descriptor); // NOLINT(performance-no-int-to-ptr)
    DWORD mode = 0;
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode) &&
           _setmode(descriptor, _O_BINARY) != -1;
}

void console_start(void)
{
    AttachConsole(ATTACH_PARENT_PROCESS);
    screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                         OPEN_EXISTING, 0, NULL);
    output_is_redirected = take_redirection(stdout);
    errors_are_redirected = take_redirection(stderr);
    setvbuf(stderr, NULL, _IONBF, 0); /* Windows buffers it when it is redirected */
}

/* As UTF-16, which shows every alphabet whatever the console's code page is. */
static void write_to_screen(const char *text, int size)
{
    wchar_t *wide = memory_new(((size_t)size + 1) * sizeof *wide);
    DWORD written = 0;
    WriteConsoleW(screen, wide, (DWORD)MultiByteToWideChar(CP_UTF8, 0, text, size, wide, size), &written, NULL);
    memory_free(wide);
}

void console_write(FILE *stream, const char *text, size_t size)
{
    if (stream == stdout ? output_is_redirected : errors_are_redirected)
        fwrite(text, 1, size, stream);
    else
        write_to_screen(text, (int)size);
}

bool console_is_missing(void)
{
    return !errors_are_redirected && screen == INVALID_HANDLE_VALUE;
}
