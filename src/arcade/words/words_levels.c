#include "arcade/words/words_levels.h"

#include <string.h>

#include "arcade/run/game_levels.h"
#include "arcade/save/words_progress.h"
#include "arcade/words/crossword_text.h"
#include "arcade/words/word_edits_text.h"
#include "base/hash.h"
#include "base/spelling.h"

_Static_assert(sizeof(Crossword) <= sizeof((Level *)NULL)->values, "a crossword must fit in a level");
_Static_assert(sizeof(WordEdits) <= sizeof((Level *)NULL)->news, "the edits must fit in a level");
_Static_assert(offsetof(Crossword, word) == 0, "any other level has only the word");

Crossword words_level_crossword(const Level *level)
{
    Crossword crossword;
    memcpy(&crossword, level->values, sizeof crossword);
    return crossword;
}

Word words_level_word(const Level *level)
{
    return words_level_crossword(level).word;
}

bool words_level_is_crossword(const Level *level)
{
    return words_level_crossword(level).bonus_goal > 0;
}

WordEdits words_level_edits(const Level *level)
{
    WordEdits edits = {0};
    if (level->headline[0] == '\0')
        memcpy(&edits, level->news, sizeof edits);
    return edits;
}

bool words_level_is_edited(const Level *level)
{
    WordEdits edits = words_level_edits(level);
    return edits.without[0] != '\0' || edits.added[0] != '\0';
}

Label words_crossword_turn(const Crossword *crossword)
{
    const char *turn = crossword->needed_letter != 0 ? "needs"
                       : crossword->has_clues        ? "clues"
                                                     : theme_names[crossword->theme];
    return turn[0] != '\0' ? label("crossword.turn.%s", turn) : label_of("");
}

/* Its word; or for a crossword, whose word is a secret, the letters in the order of the alphabet. */
static Label usual_name(const Level *level)
{
    Word word = words_level_word(level);
    if (!words_level_is_crossword(level))
        return word_capitals(&word);
    Label name = {""};
    for (uint16_t letter = word_language(&word)->first_letter; letter <= word_language(&word)->last_letter;
         letter++) {
        for (int i = 0; i < word.length; i++) {
            if (letter_fold(word.letters[i]) == letter)
                str_append(name.text, sizeof name.text, "%s%s", name.text[0] != '\0' ? " " : "",
                           letter_capital(letter).text);
        }
    }
    return name;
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

static bool is_edit(const IniEntry *entry)
{
    return str_equal(entry->key, "without") || str_equal(entry->key, "add");
}

static bool read_edits(Level *level, const Ini *ini, const IniSection *section, Error *error)
{
    Word word = words_level_word(level);
    WordEdits edits = {0};
    for (int i = 0; i < section->entry_count && word.length > 0; i++) {
        const IniEntry *entry = &section->entries[i];
        if (is_edit(entry) && !word_edits_read(&edits, &word, entry, error) && !ini_go_on(ini, entry->line, error))
            return false;
    }
    memcpy(level->news, &edits, sizeof edits);
    return true;
}

static bool read_entry(Level *level, const Pack *pack, const IniEntry *entry, Error *error)
{
    if (str_equal(entry->key, "word"))
        return read_word(level, pack, entry->value, error);
    if (str_equal(entry->key, "name"))
        return level_name_read(level->name, entry, error);
    if (is_edit(entry))
        return true;
    Guess guess = {entry->key};
    guess_offer(&guess, "word");
    guess_offer(&guess, "name");
    guess_offer(&guess, "without");
    guess_offer(&guess, "add");
    for (int i = 0; i < CROSSWORD_KEY_COUNT; i++) {
        if (str_equal(entry->key, crossword_keys[i]))
            return true;
        guess_offer(&guess, crossword_keys[i]);
    }
    fail(error, "words levels have no key \"%s\"", entry->key);
    return guess_explain(&guess, error);
}

static const IniSection *grid_of(const Ini *ini, const char *id)
{
    for (int i = 0; i < ini->section_count; i++) {
        if (str_equal(ini->sections[i].kind, "grid") && str_equal_any_case(ini->sections[i].label, id))
            return &ini->sections[i];
    }
    return NULL;
}

/* A level is a crossword if it has a grid. A built-in one's may be still to come, in the page. */
static bool read_crossword(Level *level, const Pack *pack, const Ini *ini, const IniSection *section, Error *error)
{
    const IniSection *grid = grid_of(ini, section->label);
    const IniEntry *key = NULL;
    for (int i = 0; i < CROSSWORD_KEY_COUNT && key == NULL; i++)
        key = ini_entry(section, crossword_keys[i]);
    Crossword crossword = words_level_crossword(level);
    if (crossword.word.length == 0 || (grid == NULL && key == NULL))
        return true;
    if (grid == NULL && !pack->built_in) {
        fail(error, "%s is a key of crosswords, so this level needs a [grid %s]", key->key, section->label);
        return ini_go_on(ini, key->line, error);
    }
    if (!crossword_read(&crossword, ini, section, grid, error))
        return false;
    memcpy(level->values, &crossword, sizeof crossword);
    Label turn = words_crossword_turn(&crossword);
    if (pack->built_in && turn.text[0] != '\0') {
        str_format(level->headline, sizeof level->headline, "%s.title", turn.text);
        str_format(level->news, sizeof level->news, "%s.text", turn.text);
    }
    return true;
}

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
    if (!read_edits(level, ini, section, error) || !read_crossword(level, pack, ini, section, error))
        return false;
    if (level->name[0] == '\0')
        str_copy(level->name, sizeof level->name, usual_name(level).text);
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
    if (!str_equal(level->name, usual_name(level).text))
        ini_write(out, "name", level->name);
    WordEdits edits = words_level_edits(level);
    word_edits_write(&edits, out);
    Crossword crossword = words_level_crossword(level);
    if (words_level_is_crossword(level))
        crossword_write(&crossword, level->id, out);
}

Level words_level_make(const Crossword *crossword, const WordEdits *edits)
{
    Level level = {0};
    memcpy(level.values, crossword, sizeof *crossword);
    memcpy(level.news, edits, sizeof *edits);
    str_copy(level.name, sizeof level.name, usual_name(&level).text);
    Buffer text = {0};
    Hash hash = hash_start();
    write_level(&level, NULL, &text);
    hash_add_text(&hash, text.data);
    buffer_free(&text);
    str_format(level.id, sizeof level.id, "%.10s", hash_text(hash.value).text);
    return level;
}

void words_level_keep_name(Level *level, const Level *replaced)
{
    if (!str_equal(replaced->name, usual_name(replaced).text))
        str_copy(level->name, sizeof level->name, replaced->name);
}

static const char *grid_kind(const Level *level)
{
    return words_level_is_crossword(level) ? "crossword" : NULL;
}

static PackLanguage language(int index)
{
    if (index >= word_language_count)
        return (PackLanguage){0};
    return (PackLanguage){.code = word_languages[index].code, .name = word_languages[index].name};
}

/* The first line at or after `text` that is no comment. */
static const char *skip_comments(const char *text)
{
    while (*text == '#' || *text == '\n')
        text += *text == '#' ? strcspn(text, "\n") : 1;
    return text;
}

static const char *next_word(const char *line)
{
    return skip_comments(line + strcspn(line, "\n"));
}

/* The list starts again after its last word. */
static AssetState daily_level(Level *level, const Pack *pack, int32_t index)
{
    Bytes list;
    *level = (Level){0};
    AssetState state = asset_fetch(label("words/%s-daily.text", pack->language.code).text, &list);
    if (state != ASSET_READY)
        return state;
    const char *line = skip_comments((const char *)list.data);
    int count = 0;
    for (const char *counted = line; *counted != '\0'; counted = next_word(counted))
        count++;
    for (index %= int_max(count, 1); index > 0; index--)
        line = next_word(line);
    if (!read_word(level, pack, label("%.*s", (int)strcspn(line, "\r\n"), line).text, &(Error){""}))
        return ASSET_FAILED; /* it came, but was not the file */
    str_copy(level->name, sizeof level->name, usual_name(level).text);
    return ASSET_READY;
}

static LevelField extra_field(const Level *level)
{
    Word word = words_level_word(level);
    return (LevelField){.name = "word", .value = word_text(&word)};
}

static void examine_crossword(const Level *level, const char *file, Buffer *listing, Mistakes *mistakes)
{
    Crossword crossword = words_level_crossword(level);
    int bonus = 0;
    for (Lookup lookup = dictionary_open(word_language(&crossword.word));
         dictionary_next(&lookup, &crossword.word);)
        bonus += lookup.tier != TIER_PLURAL && crossword_allows(&crossword, &lookup.word) &&
                 crossword_slot_of(&crossword, &lookup.word) == NO_SLOT;
    buffer_format(listing, "%-12s %9d %9d  %s, a crossword\n", level->id, crossword.slot_count, bonus,
                  word_text(&crossword.word).text);
    if (bonus < crossword.bonus_goal) {
        Error error;
        fail(&error, "the third star needs %d bonus words, and the letters make only %d", crossword.bonus_goal,
             bonus);
        error_locate(&error, file, level->line);
        mistakes_add(mistakes, &error);
    }
}

static void examine_level(const Level *level, const char *file, Buffer *listing, Mistakes *mistakes)
{
    Word word = words_level_word(level);
    Board board;
    WordEdits edits = words_level_edits(level);
    word_edits_open_board(&edits, &board, &word);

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
    for (int i = 0; i < pack->level_count; i++) {
        if (words_level_is_crossword(&pack->levels[i]))
            examine_crossword(&pack->levels[i], file, listing, mistakes);
        else
            examine_level(&pack->levels[i], file, listing, mistakes);
    }
}

static int rank_players(const FactSet *facts, const char *code, PlayerTotals *ranking, int most)
{
    return words_ranking(facts, word_language_find(code), ranking, most);
}

const GameLevels words_levels = {
    .read_level = read_level,
    .write_level = write_level,
    .grid_kind = grid_kind,
    .language = language,
    .daily_level = daily_level,
    .extra_field = extra_field,
    .examine = examine,
    .count_progress = words_count_progress,
    .rank_players = rank_players,
};
