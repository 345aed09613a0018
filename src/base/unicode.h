/* Letters as a reader sees them, in the alphabets of the arcade's font: Latin, Greek and Cyrillic. */
#pragma once

#include "base/common.h"

/* Reads the letter at `*text` and steps past it, or gives 0 at the end. Accents that follow a letter are joined to
 * it where the font has such a letter, and are otherwise passed over, as invisible characters are. */
uint32_t unicode_next(const char **text);

/* How many letters unicode_next finds. Limits on what people type count these. */
int unicode_length(const char *text);

uint32_t unicode_capital(uint32_t letter);

bool unicode_in_font(uint32_t letter);

/* The first letter of a text that would be drawn as a box, or 0. */
uint32_t unicode_first_missing(const char *text);

/* ---- Made from the font by tools/letter_tables.py. Each is sorted ---- */

typedef struct {
    uint16_t first, last;
} UnicodeRange;

typedef struct {
    uint16_t letter, accent, composed;
} UnicodeComposition;

typedef struct {
    uint16_t small, capital;
} UnicodeCapital;

extern const UnicodeRange unicode_ranges[];
extern const UnicodeComposition unicode_compositions[];
extern const UnicodeCapital unicode_capitals[];
extern const int unicode_ranges_count, unicode_compositions_count, unicode_capitals_count;
