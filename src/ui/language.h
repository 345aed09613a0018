/* The languages of the screens. To add one, write its strings in assets/text/CODE/ and give it a row in
 * language.c. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *code;    /* of its folder, and for --lang */
    const char *name;    /* in the language itself */
    const char *letters; /* its small letters, for the keys on the screen */
    /* The form of a counted string that suits a number, such as "one" or "other". */
    const char *(*plural)(int64_t count);
} Language;

/* The first is English, which stands in for whatever another lacks. */
extern const Language languages[];
extern const int language_count;

/* The language with that code, in any case, or NULL and an error that lists the codes. */
const Language *language_find(const char *code, Error *error);
