/* The languages that Words has a dictionary for. They need not be the languages of the screens (ui/language.h). */
#pragma once

#include "base/common.h"

/* A regular plural: the ending that it has, and the one that its singular has in that place. */
typedef struct {
    const char *plural, *singular;
} PluralEnding;

typedef struct {
    const char *code;    /* of its list in assets/words/, and in packs and saves */
    const char *name;    /* in the language itself */
    const char *letters; /* its small letters, for the keys on the screen */
    uint16_t first_letter,
        last_letter;      /* a run of at most 32 code points, which has every letter once it is folded */
    float letter_width;   /* of an average capital on the sheet of answers, in units */
    uint32_t piece_count; /* of files of definitions, as in tools/words/compile.py */
    const PluralEnding *plural_endings; /* of the plurals that its list leaves out */
    int plural_ending_count;
} WordLanguage;

extern const WordLanguage word_languages[];
extern const int word_language_count;

/* The language with that code, or NULL. */
const WordLanguage *word_language_find(const char *code);
