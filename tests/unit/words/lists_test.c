/* What the word lists take, count and refuse, and what a change to them may not take from a player. */
#include "support/test.h"

#include <string.h>

#include "arcade/save/words_progress.h"
#include "screens/words/refusal.h"
#include "support/driver.h"

static Word word_of(const char *text)
{
    Word word;
    assert_int_equal(word_read(&word, text), WORD_FINE);
    return word;
}

static void assert_tier(const char *words, Tier tier)
{
    for (const char *at = words; *at != '\0'; at += strspn(at, " ")) {
        Label text = label("%.*s", (int)strcspn(at, " "), at);
        Word word = word_of(text.text);
        if (dictionary_tier(&word) != tier)
            fail_test("%s has tier %d, not %d", text.text, dictionary_tier(&word), tier);
        at += strlen(text.text);
    }
}

TEST(everyday_nouns_are_counted_however_the_sources_spell_them)
{
    assert_tier(
        "cafe townhouse tracksuit soulmate hardhat reboot wifi parenting raincoat doorknob ladybug hazelnut "
        "earthworm xylophone stapler seashell data",
        TIER_COUNTED);
    assert_tier("тапок латте репост вредина мороженое мастерская тётка счастье ожерелье", TIER_COUNTED);
}

TEST(obscure_and_plural_only_nouns_and_homely_forms_are_bonus_words)
{
    assert_tier("eon iota awl tiff katana guestbook jeans tweezers scissors mama tyre metre", TIER_BONUS);
    assert_tier("опара радон отит акне песто карт капча фета деньги латы щипцы часы дочка сумочка звёздочка бобр",
                TIER_BONUS);
}

TEST(a_refusal_says_what_the_word_is)
{
    static const char *const cases[][2] = {
        {"eat", "EAT is a verb: only nouns count"},
        {"ate", "ATE is a verb"},
        {"happy", "is an adjective"},
        {"soon", "is an adverb"},
        {"the", "is not a noun"},
        {"london", "is a name"},
        {"doggy", "is a pet form"},
        {"rape", "family game"},
        {"porn", "family game"},
        {"anus", "family game"},
        {"coitus", "family game"},
        {"xqzt", "is not in our list"},
        {"идёт", "is a verb"},
        {"дому", "is not the dictionary form"},
        {"домик", "is a pet form"},
        {"оргия", "family game"},
    };
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Word word = word_of(cases[i][0]);
        assert_int_equal(dictionary_tier(&word), TIER_NONE);
        assert_contains(refusal_text(VERDICT_UNKNOWN, &word, &word).text, cases[i][1]);
    }
}

static Board board_of(const char *text)
{
    Board board;
    Word word = word_of(text);
    board_open(&board, &word);
    return board;
}

static Verdict submit(Board *board, const char *text)
{
    Word word = word_of(text);
    return board_submit(board, &word, &(WordEvents){0});
}

TEST(either_spelling_fills_the_one_blank_and_the_other_is_then_a_bonus)
{
    static const char *const cases[][3] = {{"typewriter", "tire", "tyre"},
                                           {"typewriter", "tyre", "tire"},
                                           {"colourful", "colour", "color"},
                                           {"потакать", "тапка", "тапок"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Board board = board_of(cases[i][0]);
        int counted = board.counted;
        for (int second = 0; second < 2; second++) {
            assert_int_equal(submit(&board, cases[i][1 + second]), VERDICT_ACCEPTED);
            assert_int_equal(board_found(&board, TIER_COUNTED), 1);
            assert_int_equal(board_found(&board, TIER_BONUS), second);
        }
        assert_int_equal(board.counted, counted);
        for (int j = 1; j < counted; j++)
            assert_true(word_compare(&board.answers[j - 1].word, &board.answers[j].word) < 0);
        board_free(&board);
    }
}

static Board restored(const char *text, const WordEvent *events, int count)
{
    const BoardId id = {"ann", word_language_find("en"), "words-en", "18", .scored = true};
    FactSet facts = {0};
    for (int i = 0; i < count; i++) {
        Fact fact = word_event_fact(&events[i], &id);
        fact.time = i;
        fact_set_join(&facts, &fact);
    }
    Board board = board_of(text);
    words_restore_board(&board, &facts, &id);
    fact_set_free(&facts);
    return board;
}

TEST(a_saved_word_that_the_list_has_lost_stays_found)
{
    const WordEvent events[] = {{WORD_EVENT_FOUND, 50, word_of("rape")}, {WORD_EVENT_FOUND, 30, word_of("zoo")}};
    Board board = restored("parent", events, COUNT_OF(events));
    assert_int_equal(board_found(&board, TIER_BONUS), 1);
    assert_int_equal(submit(&board, "rape"), VERDICT_FOUND_ALREADY);
    assert_null(board_answer(&board, &events[1].word));
    board_free(&board);
}

TEST(a_finished_level_stays_finished_when_the_list_gains_words)
{
    const WordEvent events[] = {{WORD_EVENT_FOUND, 30, word_of("pen")},
                                {WORD_EVENT_FOUND, 30, word_of("rat")},
                                {WORD_EVENT_STAR_ALL, 50000}};
    Board board = restored("parent", events, COUNT_OF(events));
    assert_int_equal(board.counted, 2);
    assert_int_equal(board_found(&board, TIER_COUNTED), 2);
    assert_null(board_hint_target(&board, WORD_EVENT_HINT));
    assert_int_equal(submit(&board, "pear"), VERDICT_ACCEPTED);
    assert_int_equal(board_found(&board, TIER_BONUS), 1);
    board_free(&board);
}

TEST(a_star_that_was_earned_never_shows_as_unmet)
{
    const WordEvent events[] = {{WORD_EVENT_FOUND, 30, word_of("pen")}, {WORD_EVENT_STAR_SHARE, 1000}};
    Board board = restored("parent", events, COUNT_OF(events));
    Mission mission = board_mission(&board, WORD_EVENT_STAR_SHARE);
    assert_true(mission.done >= mission.needed);
    assert_true(board.counted > 10);
    board_free(&board);
}
