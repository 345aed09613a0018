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

static int32_t first_day_of(int year)
{
    int before = year - 1;
    return before * 365 + before / 4 - before / 100 + before / 400 - 719162; /* the days before 1970 */
}

Date date_of(int32_t day)
{
    Date date = {1970 + day / 366, 1};
    while (first_day_of(date.year + 1) <= day)
        date.year++;
    for (date.day = day - first_day_of(date.year) + 1; date.day > month_length(date); date.month++)
        date.day -= month_length(date);
    return date;
}

Label date_text(int32_t day)
{
    Date date = date_of(day);
    return label("%04d-%02d-%02d", date.year, date.month, date.day);
}

bool date_read(const char *text, int32_t *day)
{
    int parts[3] = {0};
    for (int i = 0; i < (int)sizeof "2026-12-25"; i++) {
        bool between = i == 4 || i == 7 || i == 10;
        if (between ? text[i] != (i == 10 ? '\0' : '-') : text[i] < '0' || text[i] > '9')
            return false;
        if (!between)
            parts[(i > 4) + (i > 7)] = parts[(i > 4) + (i > 7)] * 10 + text[i] - '0';
    }
    Date date = {parts[0], parts[1], parts[2]};
    if (date.year < 1970 || date.month < 1 || date.month > 12 || date.day < 1 || date.day > month_length(date))
        return false;
    *day = first_day_of(date.year) + date.day - 1;
    while (--date.month > 0)
        *day += month_length(date);
    return true;
}
