#include "arcade/words/crossword_text.h"

#include <string.h>

#include "base/utf8.h"

enum { BONUS_GOAL_MAX = 20 };

const char *const crossword_keys[CROSSWORD_KEY_COUNT] = {"bonus", "clues", "needs", "theme", "theme_words"};

static bool read_row(Crossword *crossword, const char *text, Error *error)
{
    if (crossword->rows == CROSSWORD_ROWS_MAX)
        return fail(error, "a crossword has at most %d rows", CROSSWORD_ROWS_MAX);
    uint16_t *row = crossword->letters[crossword->rows++];
    for (int column = 0; *text != '\0'; text += strspn(text, " \t")) {
        const char *start = text;
        uint32_t character = utf8_next(&text);
        if (character != '.' && letter_of(character) == 0)
            return fail(error, "a square is a letter, or . for none, not \"%.*s\"", (int)(text - start), start);
        if (column == CROSSWORD_COLUMNS_MAX)
            return fail(error, "a crossword has at most %d columns", CROSSWORD_COLUMNS_MAX);
        row[column++] = letter_fold(letter_of(character));
        crossword->columns = int_max(crossword->columns, column);
    }
    return true;
}

static bool check_answer(const Crossword *crossword, int slot, Error *error)
{
    Word answer = crossword_answer(crossword, slot), whole;
    Label text = word_capitals(&answer);
    if (answer.length < WORD_SHORTEST)
        return fail(error, "%s is too short: every run of letters is a word of %d or more", text.text,
                    WORD_SHORTEST);
    if (word_read(&whole, text.text) != WORD_FINE || word_missing_letter(&answer, &crossword->word) >= 0)
        return fail(error, "%s can't be made from %s", text.text, word_capitals(&crossword->word).text);
    if (crossword_slot_of(crossword, &answer) != slot)
        return fail(error, "%s is in the grid twice", text.text);
    return crossword_allows(crossword, &answer) || fail(error, "%s lacks the letter %s, which every word needs",
                                                        text.text, letter_capital(crossword->needed_letter).text);
}

static bool check_shape(Crossword *crossword, Error *error)
{
    if (!crossword_find_slots(crossword))
        return fail(error, "a crossword has at most %d words", SLOTS_MAX);
    if (crossword->slot_count == 0)
        return fail(error, "this grid has no word");
    return crossword_is_connected(crossword) ||
           fail(error, "this grid is in pieces: every word must cross another");
}

/* On failure `line` is the mistake's. */
static bool read_grid(Crossword *crossword, const IniSection *grid, int *line, Error *error)
{
    for (int i = 0; i < grid->entry_count; i++) {
        *line = grid->entries[i].line;
        if (!read_row(crossword, grid->entries[i].value, error))
            return false;
    }
    *line = grid->line;
    if (!check_shape(crossword, error))
        return false;
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        *line = grid->entries[crossword->slots[slot].row].line;
        if (!check_answer(crossword, slot, error))
            return false;
    }
    return true;
}

static bool read_theme(Crossword *crossword, const char *name, Error *error)
{
    fail(error, "there is no theme \"%s\"; choose one of", name);
    for (Theme theme = THEME_NONE + 1; theme < THEME_COUNT; theme++) {
        if (str_equal_any_case(name, theme_names[theme])) {
            crossword->theme = theme;
            return true;
        }
        error_add_choice(error, (int)theme - 1, theme_names[theme]);
    }
    return false;
}

static bool read_needed_letter(Crossword *crossword, const char *text, Error *error)
{
    Word letter;
    if (word_read(&letter, text) != WORD_FINE || letter.length != 1 ||
        word_missing_letter(&letter, &crossword->word) >= 0)
        return fail(error, "needs must be one of the word's letters, not \"%s\"", text);
    crossword->needed_letter = letter_fold(letter.letters[0]);
    return true;
}

static bool read_key(Crossword *crossword, const IniEntry *entry, Error *error)
{
    int64_t goal = 0;
    if (str_equal(entry->key, "bonus")) {
        if (!str_to_int(entry->value, &goal) || goal < 1 || goal > BONUS_GOAL_MAX)
            return fail(error, "bonus must be a whole number from 1 to %d, not \"%s\"", BONUS_GOAL_MAX,
                        entry->value);
        crossword->bonus_goal = (int)goal;
    } else if (str_equal(entry->key, "clues")) {
        crossword->has_clues = str_equal_any_case(entry->value, "yes");
        return crossword->has_clues || str_equal_any_case(entry->value, "no") ||
               fail(error, "clues must be yes or no, not \"%s\"", entry->value);
    } else if (str_equal(entry->key, "needs")) {
        return read_needed_letter(crossword, entry->value, error);
    } else if (str_equal(entry->key, "theme")) {
        return read_theme(crossword, entry->value, error);
    }
    return true;
}

static bool read_theme_words(Crossword *crossword, const char *text, Error *error)
{
    for (; *text != '\0'; text += strspn(text, " \t,")) {
        int size = (int)strcspn(text, " \t,");
        Label name = label("%.*s", size, text);
        Word word;
        int slot = word_read(&word, name.text) == WORD_FINE ? crossword_slot_of(crossword, &word) : NO_SLOT;
        if (slot == NO_SLOT)
            return fail(error, "the theme word \"%s\" is not in the grid", name.text);
        crossword->theme_slots |= 1U << slot;
        text += size;
    }
    return crossword->theme != THEME_NONE || fail(error, "theme_words needs the key \"theme\"");
}

bool crossword_read(Crossword *crossword, const Ini *ini, const IniSection *level, const IniSection *grid,
                    Error *error)
{
    crossword->bonus_goal = 1;
    if (crossword->word.length > WHEEL_MAX) {
        fail(error, "a crossword's word has at most %d letters", WHEEL_MAX);
        return ini_go_on(ini, level->line, error);
    }
    for (int i = 0; i < level->entry_count; i++) {
        if (!read_key(crossword, &level->entries[i], error) && !ini_go_on(ini, level->entries[i].line, error))
            return false;
    }
    int line = 0;
    if (grid != NULL && !read_grid(crossword, grid, &line, error))
        return ini_go_on(ini, line, error);
    const IniEntry *words = ini_entry(level, "theme_words");
    return grid == NULL || words == NULL || read_theme_words(crossword, words->value, error) ||
           ini_go_on(ini, words->line, error);
}

static void write_theme(const Crossword *crossword, Buffer *out)
{
    ini_write(out, "theme", theme_names[crossword->theme]);
    if (crossword->theme_slots == 0)
        return;
    buffer_add_text(out, "theme_words =");
    for (int slot = 0; slot < crossword->slot_count; slot++) {
        Word answer = crossword_answer(crossword, slot);
        if ((crossword->theme_slots >> slot & 1) != 0)
            buffer_format(out, " %s", word_text(&answer).text);
    }
    buffer_add_text(out, "\n");
}

void crossword_write(const Crossword *crossword, const char *id, Buffer *out)
{
    buffer_format(out, "bonus = %d\n%s", crossword->bonus_goal, crossword->has_clues ? "clues = yes\n" : "");
    if (crossword->needed_letter != 0)
        ini_write(out, "needs", letter_capital(crossword->needed_letter).text);
    if (crossword->theme != THEME_NONE)
        write_theme(crossword, out);
    buffer_format(out, "\n[grid %s]\n", id);
    for (int row = 0; row < crossword->rows; row++) {
        for (int column = 0; column < crossword->columns; column++) {
            uint16_t letter = crossword->letters[row][column];
            buffer_format(out, "%s%c", letter != 0 ? letter_capital(letter).text : ".",
                          column + 1 < crossword->columns ? ' ' : '\n');
        }
    }
}
