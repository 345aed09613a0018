/* Every word that the player reads comes from assets/text/LANGUAGE/. There, `title = ...` under `[strings home]`
 * is the string "home.title". A string's slots are {1} and {2}; what fills them is never read as a format. */
#pragma once

#include "base/error.h"
#include "base/str.h"
#include "ui/language.h"

/* Until a late language's files have arrived, the strings are English: load it again then. */
bool strings_load(const Language *language, Error *error);

const Language *strings_language(void);

void strings_free(void);

/* Whether the strings of Create and its editor are here, which are late in every language. It asks for them. */
bool strings_fetch_editor(void);

/* The string of that name, or NULL. */
const char *tr_find(const char *name);

/* The string of that name. A missing one shows as "?", and is noted for strings_missing. */
const char *tr(const char *name);

/* tr of a name put together as by printf: tr_named("%s.name", game). */
const char *tr_named(const char *format, ...) PRINTF_LIKE(1);

/* A string with its slots filled. */
Label tr_fill(const char *name, const char *first, const char *second);

/* A string with a number in {1}: NAME, or its plural form where it has them. The language's plural rule names the
 * form, as in NAME.one and NAME.other. */
Label tr_count(const char *name, int64_t count);

/* A number with its thousands grouped. */
Label tr_number(int64_t number);

/* The name of the latest string that was asked for and missing, or "". */
const char *strings_missing(void);
