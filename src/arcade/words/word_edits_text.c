#include "arcade/words/word_edits_text.h"

#include <string.h>

#include "base/utf8.h"

bool word_edits_tidy_clue(const char *text, size_t size, Label *clue)
{
    for (; size > 0 && (unsigned char)text[0] <= ' '; size--)
        text++;
    while (size > 0 && (unsigned char)text[size - 1] <= ' ')
        size--;
    if (size >= sizeof clue->text)
        return false;
    *clue = label("%.*s", (int)size, text);
    int letters = 0;
    for (char *at = clue->text; *at != '\0'; at++) {
        letters += !utf8_is_continuation(*at);
        if (*at == '|' || (unsigned char)*at < ' ')
            *at = *at == '|' ? '/' : ' ';
    }
    return letters > 0 && letters <= CLUE_LETTERS_MAX;
}

static bool read_answer(Word *word, const Word *letters, const char *text, size_t size, Error *error)
{
    Label name = label("%.*s", (int)size, text);
    return (word_read(word, name.text) == WORD_FINE && word->length >= WORD_SHORTEST &&
            word_missing_letter(word, letters) < 0) ||
           fail(error, "\"%s\" is not a word of %d or more letters from %s", name.text, WORD_SHORTEST,
                word_capitals(letters).text);
}

static bool read_without(WordEdits *edits, const Word *letters, const char *text, Error *error)
{
    for (text += strspn(text, " \t,"); *text != '\0'; text += strspn(text, " \t,")) {
        Word word;
        size_t size = strcspn(text, " \t,");
        if (!read_answer(&word, letters, text, size, error))
            return false;
        if (!word_edits_strikes(edits, &word) && !word_edits_toggle(edits, &word))
            return fail(error, "without is too long: it has room for %zu bytes", sizeof edits->without - 1);
        text += size;
    }
    return true;
}

static bool read_added(WordEdits *edits, const Word *letters, const char *text, Error *error)
{
    for (; *text != '\0'; text += strspn(text, " \t|")) {
        Word word;
        Label clue;
        size_t word_size = strcspn(text, ":|"), size = strcspn(text, "|");
        if (!read_answer(&word, letters, text, word_size, error))
            return false;
        if (word_size == size || !word_edits_tidy_clue(text + word_size + 1, size - word_size - 1, &clue))
            return fail(error, "%s needs a colon and then a clue of up to %d characters", word_capitals(&word).text,
                        CLUE_LETTERS_MAX);
        if (!word_edits_add(edits, &word, clue.text))
            return fail(error, "add is too long: it has room for %zu bytes", sizeof edits->added - 1);
        text += size;
    }
    return true;
}

bool word_edits_read(WordEdits *edits, const Word *letters, const IniEntry *entry, Error *error)
{
    return str_equal(entry->key, "add") ? read_added(edits, letters, entry->value, error)
                                        : read_without(edits, letters, entry->value, error);
}

void word_edits_write(const WordEdits *edits, Buffer *out)
{
    WordEdits trimmed = *edits;
    char *lists[] = {trimmed.without, trimmed.added};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i][0] != '\0') {
            lists[i][strlen(lists[i]) - 1] = '\0';
            ini_write(out, i == 0 ? "without" : "add", lists[i]);
        }
    }
}
