/* Calendar dates, by the Gregorian rules. */
#pragma once

#include "base/common.h"
#include "base/str.h"

enum { WEEK_DAYS = 7 };

typedef struct {
    int year, month, day; /* months and days count from 1 */
} Date;

/* The day since 1970-01-01 that a moment falls on, where clocks are that far ahead of UTC. Held to 1970..9999. */
int32_t day_of(int64_t unix_ms, int32_t utc_offset_minutes);

Date date_of(int32_t day);

/* From 0 for a Monday. */
int date_weekday(int32_t day);

/* "2026-12-25", and back. Reading refuses any other form, and dates that never were. */
Label date_text(int32_t day);
bool date_read(const char *text, int32_t *day);
