#include "arcade/words/words_levels.h"

#include <string.h>

#include "arcade/run/game_levels.h"
#include "arcade/save/words_progress.h"
#include "base/spelling.h"

_Static_assert(sizeof(Word) <= sizeof((Level *)NULL)->values, "a word must fit in a level");

Word words_level_word(const Level *level)
{
    Word word;
    memcpy(&word, level->values, sizeof word);
    return word;
}

static bool read_word(Level *level, const Pack *pack, const char *text, Error *error)
{
    Word word;
    WordFault fault = word_read(&word, text);
    if (fault != WORD_FINE)
        return fail(error, "word can't be \"%s\": %s", text, word_fault_reasons[fault]);
    if (!str_equal(word_language(&word)->code, pack->language.code))
        return fail(error, "\"%s\" is not in the pack's language, %s", text, pack->language.code);
    memcpy(level->values, &word, sizeof word);
    return true;
}

static bool read_entry(Level *level, const Pack *pack, const IniEntry *entry, Error *error)
{
    if (str_equal(entry->key, "word"))
        return read_word(level, pack, entry->value, error);
    if (str_equal(entry->key, "name"))
        return level_name_read(level->name, entry, error);
    Guess guess = {entry->key};
    guess_offer(&guess, "word");
    guess_offer(&guess, "name");
    fail(error, "words levels have no key \"%s\"", entry->key);
    return guess_explain(&guess, error);
}

/* Its name is its word, unless it has another. */
static bool read_level(Level *level, const Pack *pack, const Ini *ini, const IniSection *section, Error *error)
{
    *level = (Level){.line = section->line};
    if (!id_read(level->id, "level", section->label, error) && !ini_go_on(ini, section->line, error))
        return false;
    for (int i = 0; i < section->entry_count; i++) {
        if (!read_entry(level, pack, &section->entries[i], error) &&
            !ini_go_on(ini, section->entries[i].line, error))
            return false;
    }
    Word word = words_level_word(level);
    if (level->name[0] == '\0')
        str_copy(level->name, sizeof level->name, word_capitals(&word).text);
    if (ini_entry(section, "word") != NULL)
        return true;
    fail(error, "this level needs the key \"word\"");
    return ini_go_on(ini, section->line, error);
}

static void write_level(const Level *level, const Pack *pack, Buffer *out)
{
    (void)pack;
    Word word = words_level_word(level);
    buffer_format(out, "[level %s]\n", level->id);
    ini_write(out, "word", word_text(&word).text);
    if (!str_equal(level->name, word_capitals(&word).text))
        ini_write(out, "name", level->name);
}

static PackLanguage language(int index)
{
    if (index >= word_language_count)
        return (PackLanguage){0};
    return (PackLanguage){.code = word_languages[index].code, .name = word_languages[index].name};
}

static LevelField extra_field(const Level *level)
{
    Word word = words_level_word(level);
    return (LevelField){.name = "word", .value = word_text(&word)};
}

static void examine_level(const Level *level, const char *file, Buffer *listing, Mistakes *mistakes)
{
    Word word = words_level_word(level);
    Board board;
    board_open(&board, &word);

    buffer_format(listing, "%-12s %9d %9d  %s%s\n", level->id, board.counted, board.answer_count - board.counted,
                  word_text(&word).text,
                  !board_star_possible(&board, WORD_EVENT_STAR_LETTER)
                      ? " (too few start with its first letter for the second star)"
                      : "");
    if (board.counted == 0 && word.length > 0) {
        Error error;
        fail(&error, "no counted word can be made from \"%s\"; choose a word with more letters",
             word_text(&word).text);
        error_locate(&error, file, level->line);
        mistakes_add(mistakes, &error);
    }
    board_free(&board);
}

static void examine(const Pack *pack, const char *file, Buffer *listing, Mistakes *mistakes)
{
    buffer_format(listing, "%-12s %9s %9s  word\n", "level", "counted", "bonus");
    for (int i = 0; i < pack->level_count; i++)
        examine_level(&pack->levels[i], file, listing, mistakes);
}

static int rank_players(const FactSet *facts, const char *code, PlayerTotals *ranking, int most)
{
    return words_ranking(facts, word_language_find(code), ranking, most);
}

const GameLevels words_levels = {
    .read_level = read_level,
    .write_level = write_level,
    .language = language,
    .extra_field = extra_field,
    .examine = examine,
    .count_progress = words_count_progress,
    .rank_players = rank_players,
};
