/* The system's clocks, chance and language. posix/ and windows/ each have them all. */
#pragma once

#include "app/app.h"

/* Sets the process up. The program calls it first. */
void system_start(void);

double system_steady_ms(void);
AppTime system_time(void);

/* How far local clocks were ahead of UTC at a moment. */
int32_t system_utc_offset_minutes(int64_t unix_ms);

uint64_t system_entropy(void);

/* Starts with the language's code, such as "ru_RU.UTF-8". It may be NULL. */
const char *system_language(void);
