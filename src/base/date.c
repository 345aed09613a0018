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

int date_weekday(int32_t day)
{
    enum { THURSDAY = 3 }; /* as 1970-01-01 was */
    return (day + THURSDAY) % WEEK_DAYS;
}

Label date_text(int32_t day)
{
    Date date = date_of(day);
    return label("%04d-%02d-%02d", date.year, date.month, date.day);
}

static int read_digits(const char *text, int count)
{
    int number = 0;
    for (int i = 0; i < count; i++)
        number = number * 10 + text[i] - '0';
    return number;
}

bool date_read(const char *text, int32_t *day)
{
    static const char pattern[] = "9999-99-99"; /* a 9 stands for any digit */
    for (size_t i = 0; i < sizeof pattern; i++) {
        bool is_digit = text[i] >= '0' && text[i] <= '9';
        if (pattern[i] == '9' ? !is_digit : text[i] != pattern[i])
            return false;
    }
    Date date = {.year = read_digits(text, 4), .month = read_digits(text + 5, 2), .day = read_digits(text + 8, 2)};
    if (date.year < 1970 || date.month < 1 || date.month > 12 || date.day < 1 || date.day > month_length(date))
        return false;
    *day = first_day_of(date.year) + date.day - 1;
    while (--date.month > 0)
        *day += month_length(date);
    return true;
}
