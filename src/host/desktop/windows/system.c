#include "host/desktop/system.h"

#include <SDL.h>
#include <windows.h>

#include <bcrypt.h>

/* Windows counts time in tenths of a microsecond since 1601. */
enum { TICKS_PER_MS = 10000 };
static const int64_t ms_before_1970 = 11644473600000;

/* Ctrl+C closes an open window as its button does, and ends any other command at once. Windows calls this on a
 * thread of its own. SDL's handler would not wake a window that is waiting for events. */
static BOOL WINAPI quit_on_interrupt(DWORD signal)
{
    bool is_interrupt = signal == CTRL_C_EVENT || signal == CTRL_BREAK_EVENT;
    return is_interrupt && SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT}) == 1;
}

void system_start(void)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SetConsoleCtrlHandler(quit_on_interrupt, TRUE);
    /* Or Windows would draw the window small and stretch it, on a screen that is scaled above 100%. */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
}

double system_steady_ms(void)
{
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

static int64_t unix_ms_of(FILETIME time)
{
    return (int64_t)(((uint64_t)time.dwHighDateTime << 32 | time.dwLowDateTime) / TICKS_PER_MS) - ms_before_1970;
}

int32_t system_utc_offset_minutes(int64_t unix_ms)
{
    uint64_t ticks = (uint64_t)(unix_ms + ms_before_1970) * TICKS_PER_MS;
    FILETIME moment = {.dwLowDateTime = (DWORD)ticks, .dwHighDateTime = (DWORD)(ticks >> 32)};
    SYSTEMTIME utc, local;
    if (!FileTimeToSystemTime(&moment, &utc) || !SystemTimeToTzSpecificLocalTime(NULL, &utc, &local) ||
        !SystemTimeToFileTime(&local, &moment))
        return 0;
    return (int32_t)((unix_ms_of(moment) - unix_ms) / 60000);
}

AppTime system_time(void)
{
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    int64_t unix_ms = unix_ms_of(now);
    return (AppTime){system_steady_ms(), unix_ms, system_utc_offset_minutes(unix_ms)};
}

uint64_t system_entropy(void)
{
    uint64_t bits = 0;
    BCryptGenRandom(NULL, (UCHAR *)&bits, sizeof bits, BCRYPT_USE_SYSTEM_PREFERRED_RNG);
    return bits;
}

const char *system_language(void)
{
    static Label code;
    SDL_Locale *locales = SDL_GetPreferredLocales();
    bool known = locales != NULL && locales[0].language != NULL;
    if (known)
        code = label_of(locales[0].language);
    SDL_free(locales);
    return known ? code.text : NULL;
}
