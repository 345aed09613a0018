/* The languages of the screens and of Words. */
#pragma once

#include "base/error.h"

typedef enum { LANGUAGE_EN, LANGUAGE_RU, LANGUAGE_COUNT } Language;

extern const char *const language_codes[LANGUAGE_COUNT];

/* Reads a code in any case, or fails and lists the codes. */
bool language_read(Language *language, const char *code, Error *error);
