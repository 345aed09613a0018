#include "base/language.h"

#include "base/str.h"

const char *const language_codes[LANGUAGE_COUNT] = {"en", "ru"};

bool language_read(Language *language, const char *code, Error *error)
{
    fail(error, "there is no language \"%s\"; choose one of", code);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (str_equal_any_case(language_codes[i], code)) {
            *language = (Language)i;
            return true;
        }
        error_add_choice(error, i, language_codes[i]);
    }
    return false;
}
