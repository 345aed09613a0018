/* A word as Words sees it: small letters of the English or the Russian alphabet. Ё matches Е, and is still shown.
 */
#pragma once

#include "base/str.h"
#include "games/words/word_language.h"

#define WORDS_ID "words"

enum { WORD_SHORTEST = 3, WORD_LONGEST = 20, WORD_TEXT_MAX = 2 * WORD_LONGEST + 1 };

/* Letters are Unicode code points. */
typedef struct {
    uint16_t length;
    uint16_t letters[WORD_LONGEST];
} Word;

typedef enum { WORD_FINE, WORD_EMPTY, WORD_TOO_LONG, WORD_MIXED, WORD_NOT_LETTERS } WordFault;

/* For errors: "it is empty", and so on. */
extern const char *const word_fault_reasons[WORD_NOT_LETTERS + 1];

/* Reads a word in any case, with spaces around it, and with ё and й whole or decomposed. */
WordFault word_read(Word *word, const char *text);

/* Adds a character as it is typed. A combining mark changes the last letter. After a fault the word is as it was.
 */
WordFault word_add(Word *word, uint32_t character);

Label word_text(const Word *word);
Label word_capitals(const Word *word);

/* With е for ё. */
Word word_folded(const Word *word);

/* The shorter first, then by the alphabet. 0 for two spellings of one word. */
int word_compare(const Word *a, const Word *b);

/* The place of the first letter of `word` that `source` has too few of, or -1 if it can be made. */
int word_missing_letter(const Word *word, const Word *source);

/* A character's small letter, or 0 if it is no letter of either alphabet. */
uint16_t letter_of(uint32_t character);
Label letter_capital(uint16_t letter);

static inline uint16_t letter_fold(uint16_t letter)
{
    return letter == U'ё' ? U'е' : letter;
}

/* The language of a word's first letter. For an empty word it is the first of the table. */
const WordLanguage *word_language(const Word *word);
