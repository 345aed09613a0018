/* The shipped levels and word lists, checked whole. */
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "arcade/run/pack.h"
#include "arcade/words/words_levels.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/utf8.h"
#include "games/words/crossword_board.h"
#include "support/scratch.h"

static Buffer source_file(const WordLanguage *language, const char *name)
{
    return scratch_read(label(SOURCE_FOLDER "/assets/words/%s/%s.txt", language->code, name).text);
}

/* In small letters, with е for ё, and with a space for everything else. */
static Definition plain(const char *text)
{
    Definition result = {" "};
    for (int size = 1; *text != '\0' && size < DEFINITION_MAX - UTF8_MAX - 2;) {
        uint16_t letter = letter_fold(letter_of(utf8_next(&text)));
        size += utf8_encode(letter != 0 ? letter : ' ', result.text + size);
    }
    str_append(result.text, DEFINITION_MAX, " ");
    return result;
}

static void check_clean(const char *text, const Buffer *blocked)
{
    Definition words = plain(text);
    for (const char *at = blocked->data; *at != '\0'; at += strspn(at, " \n")) {
        int length = (int)strcspn(at, *at == '#' ? "\n" : " \n");
        if (*at != '#' && strstr(words.text, plain(label("%.*s", length, at).text).text) != NULL)
            fail_test("\"%s\" holds a blocked word", text);
        at += length;
    }
}

static void check_answer(const Answer *answer, const Buffer *blocked)
{
    Label word = word_text(&answer->word);
    Definition hint;
    dictionary_define(&answer->word, &hint);
    definition_make_hint(&hint, &answer->word);
    check_clean(word.text, blocked);
    if (answer->tier == TIER_BONUS)
        return;
    check_clean(hint.text, blocked);
    Definition bare = plain(word.text);
    bare.text[strlen(bare.text) - 1] = '\0';
    if (strspn(plain(hint.text).text, " ") == strlen(plain(hint.text).text) ||
        strstr(plain(hint.text).text, bare.text + 1) != NULL)
        fail_test("the hint to %s is \"%s\"", word.text, hint.text);
}

TEST(every_level_has_10_to_40_clean_words_with_hints_and_three_stars_to_win)
{
    for (const WordLanguage *language = word_languages; language < word_languages + word_language_count;
         language++) {
        Pack pack;
        Error error;
        Buffer blocked = source_file(language, "blocked"), coarse = source_file(language, "coarse");
        buffer_add_text(&blocked, buffer_text(&coarse));
        buffer_free(&coarse);
        assert_true(blocked.size > 500);
        assert_true(pack_read_builtin(&pack, pack_builtin_id(WORDS_ID, language->code).text, &error));
        assert_int_equal(pack.map_count, language == word_language_find("en") ? 100 : 60);
        for (int i = 0; i < pack.level_count; i++) {
            Board board;
            Word word = words_level_word(&pack.levels[i]);
            board_open(&board, &word);
            assert_between(board.counted, 10, 40);
            assert_true(i == 0 || words_level_word(&pack.levels[i - 1]).length <= board.word.length);
            check_answer(&(Answer){board.word, TIER_COUNTED}, &blocked);
            for (int j = 0; j < board.answer_count; j++)
                check_answer(&board.answers[j], &blocked);
            for (int j = 0; j < board.counted; j++)
                assert_int_equal(board_submit(&board, &board.answers[j].word, &(WordEvents){0}), VERDICT_ACCEPTED);
            assert_int_equal(board.stars, 7);
            board_free(&board);
        }
        buffer_free(&blocked);
        pack_free(&pack);
    }
}

TEST(every_daily_has_clean_words_with_hints)
{
    for (const WordLanguage *language = word_languages; language < word_languages + word_language_count;
         language++) {
        Pack pack;
        Buffer blocked = source_file(language, "coarse"), checked = {0};
        assert_true(pack_read_builtin(&pack, pack_builtin_id(WORDS_ID, language->code).text, &(Error){""}));
        for (int day = 0; day < (language == word_language_find("en") ? 730 : 365); day++) {
            Board board;
            Level level;
            assert_int_equal(pack.format->daily_level(&level, &pack, day), ASSET_READY);
            Word word = words_level_word(&level);
            board_open(&board, &word);
            check_answer(&(Answer){board.word, TIER_COUNTED}, &blocked);
            for (int i = 0; i < board.counted; i++) {
                Label answer = label(" %s ", word_text(&board.answers[i].word).text);
                if (strstr(buffer_text(&checked), answer.text) != NULL)
                    continue;
                buffer_add_text(&checked, answer.text);
                check_answer(&board.answers[i], &blocked);
            }
            board_free(&board);
        }
        buffer_free(&checked);
        buffer_free(&blocked);
        pack_free(&pack);
    }
}

static void check_grid_word(const Word *word, const Buffer *blocked)
{
    Definition definition;
    dictionary_define(word, &definition);
    assert_int_equal(dictionary_tier(word), TIER_COUNTED);
    check_answer(&(Answer){*word, TIER_COUNTED}, blocked);
    int letters = 0;
    for (const char *at = definition.text; *at != '\0' && *at != '\n'; utf8_next(&at))
        letters++;
    assert_between(letters, 3, 80); /* so that it fits under the grid on a phone */
}

/* With familiar words alone. */
static void check_three_stars(const Crossword *crossword)
{
    static CrosswordBoard board;
    board = (CrosswordBoard){.crossword = *crossword};
    for (Lookup lookup = dictionary_open(word_language(&crossword->word));
         dictionary_next(&lookup, &crossword->word);) {
        if (lookup.tier == TIER_COUNTED)
            crossword_submit(&board, &lookup.word, &(Deeds){0});
    }
    assert_int_equal(board.stars, 7);
}

/* Reading a grid has already shown that it is connected, and that its letters come from the wheel. */
TEST(every_crossword_is_of_familiar_defined_words_that_rest_for_ten_puzzles_and_has_three_stars_to_win)
{
    for (const WordLanguage *language = word_languages; language < word_languages + word_language_count;
         language++) {
        Pack pack;
        Buffer blocked = source_file(language, "coarse");
        assert_true(pack_read_adventure(&pack, pack_builtin_id(WORDS_ID, language->code).text, &(Error){""}));
        assert_int_equal(pack.map_count, language == word_language_find("en") ? 120 : 60);
        for (int i = 0; i < pack.level_count; i++) {
            Crossword crossword = words_level_crossword(&pack.levels[i]);
            assert_between(crossword.word.length, 5, 7);
            assert_between(crossword.slot_count, 4, 12);
            assert_true(crossword_is_connected(&crossword) &&
                        crossword_slot_of(&crossword, &crossword.word) != NO_SLOT);
            assert_int_equal(words_crossword_turn(&crossword).text[0] != '\0', i % 5 == 4);
            for (int slot = 0; slot < crossword.slot_count; slot++) {
                Word answer = crossword_answer(&crossword, slot);
                check_grid_word(&answer, &blocked);
                for (int earlier = int_max(i - 10, 0); earlier < i; earlier++) {
                    Crossword other = words_level_crossword(&pack.levels[earlier]);
                    assert_int_equal(crossword_slot_of(&other, &answer), NO_SLOT);
                }
            }
            check_three_stars(&crossword);
        }
        buffer_free(&blocked);
        pack_free(&pack);
    }
}

TEST(every_english_word_has_a_whole_definition)
{
    int count = 0;
    for (Lookup lookup = dictionary_open(word_language_find("en")); dictionary_next(&lookup, NULL); count++) {
        Definition definition;
        dictionary_define(&lookup.word, &definition);
        if (lookup.tier != TIER_PLURAL &&
            (definition.text[0] == '\0' || strlen(definition.text) > DEFINITION_MAX - 5))
            fail_test("%s is defined as \"%s\"", word_text(&lookup.word).text, definition.text);
    }
    assert_true(count > 30000);
}

/* Crosses off each letter, with none of the solver's shortcuts. */
static bool can_make(const Word *word, Word source)
{
    for (int i = 0; i < word->length; i++) {
        int at = 0;
        while (at < source.length && letter_fold(source.letters[at]) != letter_fold(word->letters[i]))
            at++;
        if (at == source.length)
            return false;
        source.letters[at] = 0;
    }
    return true;
}

/* From the list's text, not from what was compiled. */
static Answer *read_list(const WordLanguage *language, int *count)
{
    Buffer text = source_file(language, "list");
    Answer *list = NULL;
    int capacity = 0;
    for (char *line = strtok(text.data, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        if (line[0] == '#' || strstr(line, " plural") != NULL)
            continue;
        list = memory_reserve(list, &capacity, *count + 1, sizeof *list);
        list[*count].tier = strstr(line, " counted") != NULL ? TIER_COUNTED : TIER_BONUS;
        assert_int_equal(word_read(&list[(*count)++].word, label("%.*s", (int)strcspn(line, " "), line).text),
                         WORD_FINE);
    }
    buffer_free(&text);
    return list;
}

TEST(the_solver_agrees_with_brute_force)
{
    for (const WordLanguage *language = word_languages; language < word_languages + word_language_count;
         language++) {
        int count = 0;
        Answer *list = read_list(language, &count);
        Random random = {(uint64_t)(language - word_languages)};
        for (int trial = 0; trial < 300; trial++) {
            Word source = list[random_below(&random, count)].word;
            for (int extra = random_below(&random, 8); extra > 0; extra--)
                word_add(&source, list[random_below(&random, count)].word.letters[1]);
            Board board;
            board_open(&board, &source);
            int expected = 0;
            for (int i = 0; i < count; i++) {
                if (!can_make(&list[i].word, source) || word_compare(&list[i].word, &source) == 0)
                    continue;
                const Answer *answer = board_answer(&board, &list[i].word);
                assert_true(answer != NULL && answer->tier == list[i].tier);
                expected++;
            }
            assert_int_equal(board.answer_count, expected);
            board_free(&board);
        }
        memory_free(list);
    }
}
