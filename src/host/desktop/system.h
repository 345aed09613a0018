/* The system's clocks, chance and language. */
#pragma once

#include "app/app.h"

double system_steady_ms(void);
AppTime system_time(void);

/* How far local clocks were ahead of UTC at a moment. */
int32_t system_utc_offset_minutes(int64_t unix_ms);

uint64_t system_entropy(void);

/* Such as "ru_RU.UTF-8", or NULL. */
const char *system_language(void);
