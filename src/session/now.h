/* The date and time, as the host last gave them. The core never reads a clock. */
#pragma once

#include "base/common.h"

void now_set(int64_t unix_ms, int32_t utc_offset_minutes);

/* Milliseconds since 1970, UTC. */
int64_t now_unix_ms(void);
int32_t now_utc_offset_minutes(void);

/* The local date, as a day of base/date.h. */
int32_t now_today(void);
