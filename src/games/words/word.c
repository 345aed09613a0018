#include "games/words/word.h"

#include <string.h>

#include "base/utf8.h"

enum { COMBINING_BREVE = 0x306, COMBINING_DIAERESIS = 0x308, LETTER_KINDS = 32 };

const char *const word_fault_reasons[WORD_NOT_LETTERS + 1] = {
    "", "it is empty", "it is too long: the limit is 20 letters", "it mixes the English and Russian alphabets",
    "it must be one word, of English or Russian letters only"};

/* The language that has a small letter, or NULL. */
static const WordLanguage *letter_language(uint16_t letter)
{
    uint16_t folded = letter_fold(letter);
    for (int i = 0; i < word_language_count; i++) {
        if (folded >= word_languages[i].first_letter && folded <= word_languages[i].last_letter)
            return &word_languages[i];
    }
    return NULL;
}

const WordLanguage *word_language(const Word *word)
{
    const WordLanguage *language = letter_language(word->letters[0]);
    return language != NULL ? language : &word_languages[0];
}

uint16_t letter_of(uint32_t character)
{
    uint32_t small = utf8_small(character);
    return small <= UINT16_MAX && letter_language((uint16_t)small) != NULL ? (uint16_t)small : 0;
}

Label letter_capital(uint16_t letter)
{
    return word_capitals(&(Word){1, {letter}});
}

WordFault word_add(Word *word, uint32_t character)
{
    uint16_t last = word->length > 0 ? word->letters[word->length - 1] : 0, letter = letter_of(character);
    if ((character == COMBINING_DIAERESIS && last == U'е') || (character == COMBINING_BREVE && last == U'и')) {
        word->letters[word->length - 1] = last == U'е' ? U'ё' : U'й';
        return WORD_FINE;
    }
    if (letter == 0)
        return WORD_NOT_LETTERS;
    if (last != 0 && letter_language(last) != letter_language(letter))
        return WORD_MIXED;
    if (word->length == WORD_LONGEST)
        return WORD_TOO_LONG;
    word->letters[word->length++] = letter;
    return WORD_FINE;
}

WordFault word_read(Word *word, const char *text)
{
    static const char spaces[] = " \t\r\n";
    *word = (Word){0};
    for (text += strspn(text, spaces); text[strspn(text, spaces)] != '\0';) {
        WordFault fault = word_add(word, utf8_next(&text));
        if (fault != WORD_FINE)
            return fault;
    }
    return word->length > 0 ? WORD_FINE : WORD_EMPTY;
}

static Label spell(const Word *word, bool capitals)
{
    Label text = {""};
    for (int i = 0, size = 0; i < word->length; i++)
        size += utf8_encode(capitals ? utf8_capital(word->letters[i]) : word->letters[i], text.text + size);
    return text;
}

Label word_text(const Word *word)
{
    return spell(word, false);
}

Label word_capitals(const Word *word)
{
    return spell(word, true);
}

Word word_folded(const Word *word)
{
    Word folded = *word;
    for (int i = 0; i < word->length; i++)
        folded.letters[i] = letter_fold(word->letters[i]);
    return folded;
}

int word_compare(const Word *a, const Word *b)
{
    int order = a->length - b->length;
    for (int i = 0; order == 0 && i < a->length; i++)
        order = letter_fold(a->letters[i]) - letter_fold(b->letters[i]);
    return order;
}

int word_missing_letter(const Word *word, const Word *source)
{
    if (word->length > 0 && word_language(word) != word_language(source))
        return 0;
    /* Each alphabet is a run of at most 32 code points. */
    int8_t left[LETTER_KINDS] = {0};
    for (int i = 0; i < source->length; i++)
        left[letter_fold(source->letters[i]) % LETTER_KINDS]++;
    for (int i = 0; i < word->length; i++) {
        if (--left[letter_fold(word->letters[i]) % LETTER_KINDS] < 0)
            return i;
    }
    return -1;
}
