#include "session/now.h"

#include "base/date.h"

static struct {
    int64_t unix_ms;
    int32_t utc_offset_minutes;
    int32_t (*utc_offset_minutes_at)(int64_t unix_ms);
} now;

void now_set(int64_t unix_ms, int32_t utc_offset_minutes)
{
    now.unix_ms = unix_ms;
    now.utc_offset_minutes = utc_offset_minutes;
}

void now_set_zone(int32_t (*utc_offset_minutes_at)(int64_t unix_ms))
{
    now.utc_offset_minutes_at = utc_offset_minutes_at;
}

int64_t now_unix_ms(void)
{
    return now.unix_ms;
}

int32_t now_today(void)
{
    return day_of(now.unix_ms, now.utc_offset_minutes);
}

int32_t now_day_of(int64_t unix_ms)
{
    bool known = now.utc_offset_minutes_at != NULL;
    return day_of(unix_ms, known ? now.utc_offset_minutes_at(unix_ms) : now.utc_offset_minutes);
}
