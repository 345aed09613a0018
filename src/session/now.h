/* The date and time, as the host last gave them. The core never reads a clock. */
#pragma once

#include "base/common.h"

void now_set(int64_t unix_ms, int32_t utc_offset_minutes);

/* `utc_offset_minutes_at` may be NULL, which takes the offset never to change. */
void now_set_zone(int32_t (*utc_offset_minutes_at)(int64_t unix_ms));

/* Milliseconds since 1970, UTC. */
int64_t now_unix_ms(void);

/* The local date, as a day of base/date.h. */
int32_t now_today(void);

/* The local date of another moment, by the offset that held then. */
int32_t now_day_of(int64_t unix_ms);
