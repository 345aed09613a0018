/* The word lists and definitions that tools/words/compile.py makes. They are read in place, with no index: a pass
 * over a whole list is quick enough. In a browser they arrive when first asked for: see base/assets.h. */
#pragma once

#include "base/assets.h"
#include "games/words/word.h"

/* A plural is no answer. It is listed so that a refusal can say why. */
typedef enum { TIER_BONUS, TIER_COUNTED, TIER_PLURAL, TIER_NONE } Tier;

extern const char *const tier_names[TIER_NONE];

/* Asks for a language's list. The functions below find no word until it is ready. */
AssetState dictionary_fetch(const WordLanguage *language);

/* A pass over a list, in the order of the alphabet. */
typedef struct {
    Word word;
    Tier tier;
    Word usual; /* if `word` is a second spelling, as tyre is of tire; otherwise empty */
    const WordLanguage *language;
    const unsigned char *next, *end;
} Lookup;

Lookup dictionary_open(const WordLanguage *language);

/* Steps to the next word, or with a `source`, to the next that its letters make. False at the end. */
bool dictionary_next(Lookup *lookup, const Word *source);

/* It also knows the regular plurals, which are not listed. */
Tier dictionary_tier(const Word *word);

/* The word as the list spells it, with any ё. */
Word dictionary_spelling(const Word *word);

enum { DEFINITION_MAX = 1600 };

/* Up to three senses, a line each. Empty for a word that has none. */
typedef struct {
    char text[DEFINITION_MAX];
} Definition;

AssetState dictionary_define(const Word *word, Definition *definition);

/* Cuts a definition down to its first sense, and blanks out every word in it that holds the answer. */
void definition_make_hint(Definition *definition, const Word *answer);
