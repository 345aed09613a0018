#include "games/words/word_language.h"

#include "base/str.h"

static const PluralEnding english_plurals[] = {{"s", ""},      {"ses", "s"},   {"xes", "x"}, {"zes", "z"},
                                               {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"}, {"ies", "y"}};

const WordLanguage word_languages[] = {
    {
        .code = "en",
        .name = "English",
        .letters = "abcdefghijklmnopqrstuvwxyz",
        .first_letter = 'a',
        .last_letter = 'z',
        .letter_width = 12.5F,
        .piece_count = 128,
        .plural_endings = english_plurals,
        .plural_ending_count = COUNT_OF(english_plurals),
    },
    {
        .code = "ru",
        .name = "Русский",
        .letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        .first_letter = U'а',
        .last_letter = U'я',
        .letter_width = 13.5F,
        .piece_count = 16,
    },
};

const int word_language_count = COUNT_OF(word_languages);

const WordLanguage *word_language_find(const char *code)
{
    for (int i = 0; i < word_language_count; i++) {
        if (str_equal(word_languages[i].code, code))
            return &word_languages[i];
    }
    return NULL;
}
