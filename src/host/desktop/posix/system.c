#include "host/desktop/system.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

void system_start(void)
{
    signal(SIGXFSZ, SIG_IGN); /* past a limit on file sizes, fail the write and carry on */
}

double system_steady_ms(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1000 + (double)now.tv_nsec / 1000000;
}

int32_t system_utc_offset_minutes(int64_t unix_ms)
{
    struct tm local = {0};
    localtime_r(&(time_t){(time_t)(unix_ms / 1000)}, &local);
    return (int32_t)(local.tm_gmtoff / 60);
}

AppTime system_time(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    int64_t unix_ms = (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
    return (AppTime){system_steady_ms(), unix_ms, system_utc_offset_minutes(unix_ms)};
}

uint64_t system_entropy(void)
{
    uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0)
        bits = (uint64_t)system_time().unix_ms << 20 ^ (uint64_t)getpid();
    return bits;
}

const char *system_language(void)
{
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0')
            return value;
    }
    return NULL;
}
