#include "base/date.h"

int32_t day_of(int64_t unix_ms, int32_t utc_offset_minutes)
{
    enum { MINUTE_MS = 60000, DAY_MINUTES = 1440, LAST_DAY = 2932896 };
    int64_t day = (unix_ms / MINUTE_MS + utc_offset_minutes) / DAY_MINUTES;
    return day < 0 ? 0 : day > LAST_DAY ? LAST_DAY : (int32_t)day;
}

static int month_length(Date date)
{
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return lengths[date.month - 1] + (date.month == 2 && leap);
}

Date date_of(int32_t day)
{
    Date date = {1970, 1, day + 1};
    while (date.day > month_length(date)) {
        date.day -= month_length(date);
        date.year += date.month / 12;
        date.month = date.month % 12 + 1;
    }
    return date;
}
