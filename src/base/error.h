/* A failure, told as a sentence for the person who caused it. */
#pragma once

#include "base/common.h"

enum { ERROR_MAX = 1024 };

typedef struct {
    char message[ERROR_MAX];
    int line; /* that error_locate gave it */
} Error;

/* Sets the message and returns false, so that a failing function can `return fail(error, ...)`. */
bool fail(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "FILE:LINE: " (or "FILE: " for line 0) before the present message, and returns false. */
bool error_locate(Error *error, const char *file, int line);

/* Adds one of the valid choices to the message: ": a" for index 0, ", b" after it. */
void error_add_choice(Error *error, int index, const char *choice);
