#include "ui/language.h"

#include "base/str.h"

/* A plural rule is named after its forms. tools/check_strings.py reads them from that name. */

static const char *plural_one_other(int64_t count)
{
    return count == 1 ? "one" : "other";
}

static const char *plural_one_few_many(int64_t count)
{
    int64_t tens = count / 10 % 10, units = count % 10;
    if (tens == 1 || units == 0 || units > 4)
        return "many";
    return units == 1 ? "one" : "few";
}

const Language languages[] = {
    {.code = "en", .name = "English", .plural = plural_one_other, .letters = "abcdefghijklmnopqrstuvwxyz"},
    {.code = "ru",
     .name = "Русский",
     .plural = plural_one_few_many,
     .letters = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"},
};

const int language_count = COUNT_OF(languages);

const Language *language_find(const char *code, Error *error)
{
    fail(error, "there is no language \"%s\"; choose one of", code);
    for (int i = 0; i < language_count; i++) {
        if (str_equal_any_case(languages[i].code, code))
            return &languages[i];
        error_add_choice(error, i, languages[i].code);
    }
    return NULL;
}
