#include "support/test.h"

#include <string.h>

#include "arcade/save/words_progress.h"
#include "games/words/entry.h"

static Board board;
static WordEvents events;

static Word word_of(const char *text)
{
    Word word;
    assert_int_equal(word_read(&word, text), WORD_FINE);
    return word;
}

static void open_board(const char *text)
{
    Word word = word_of(text);
    board_free(&board);
    board_open(&board, &word);
}

static Verdict submit(const char *text)
{
    Word word = word_of(text);
    events = (WordEvents){0};
    return board_submit(&board, &word, &events);
}

static Tier tier_on_board(const char *text)
{
    Word word = word_of(text);
    const Answer *answer = board_answer(&board, &word);
    return answer != NULL ? answer->tier : TIER_NONE;
}

/* Finds every counted word that is left, and adds up what each kind of event paid. */
static void find_all(int32_t paid[WORD_EVENT_KIND_COUNT], int found_at[WORD_EVENT_KIND_COUNT])
{
    for (int i = 0; i < board.counted; i++) {
        submit(word_text(&board.answers[i].word).text);
        for (int j = 0; j < events.count; j++) {
            paid[events.items[j].kind] += events.items[j].points;
            found_at[events.items[j].kind] = board_found(&board, TIER_COUNTED);
        }
    }
}

TEST(points_rise_with_length)
{
    const int points[] = {30, 50, 62, 90, 105, 140, 157, 200, 220, 240};
    for (int i = 0; i < COUNT_OF(points); i++)
        assert_int_equal(word_points(3 + i), points[i]);
}

TEST(painter_has_its_everyday_nouns_and_no_names)
{
    open_board("painter");
    const char *counted[] = {"paint", "pin", "tear", "rain", "pirate", "print"},
               *refused[] = {"iran", "epa", "ate"};
    for (int i = 0; i < COUNT_OF(counted); i++)
        assert_int_equal(tier_on_board(counted[i]), TIER_COUNTED);
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_int_equal(submit(refused[i]), VERDICT_UNKNOWN);
    assert_int_not_equal(tier_on_board("are"), TIER_COUNTED);
    assert_int_not_equal(tier_on_board("ten"), TIER_COUNTED);
}

TEST(rodina_has_its_everyday_nouns_and_no_names)
{
    open_board("родина");
    const char *counted[] = {"народ", "радио", "нора", "дно"};
    for (int i = 0; i < COUNT_OF(counted); i++)
        assert_int_equal(tier_on_board(counted[i]), TIER_COUNTED);
    assert_int_equal(submit("иран"), VERDICT_UNKNOWN);
    assert_int_equal(submit("они"), VERDICT_UNKNOWN);
}

TEST(plurals_and_diminutives_are_refused)
{
    open_board("yearsmendoggyboxcit");
    const char *plurals[] = {"years", "men", "dogs", "boxes"};
    for (int i = 0; i < COUNT_OF(plurals); i++)
        assert_int_equal(submit(plurals[i]), VERDICT_PLURAL);
    assert_int_equal(submit("doggy"), VERDICT_UNKNOWN);
    open_board("citiesnewsl");
    assert_int_equal(submit("cities"), VERDICT_PLURAL);
    assert_int_equal(submit("news"), VERDICT_ACCEPTED);
    assert_int_equal(submit("lens"), VERDICT_ACCEPTED);
    open_board("домиклюд");
    assert_int_equal(submit("домик"), VERDICT_UNKNOWN);
    assert_int_equal(submit("люди"), VERDICT_PLURAL);
}

TEST(yo_is_one_letter_however_it_is_written_and_short_i_is_never_folded)
{
    open_board("тарелкай");
    assert_int_equal(submit("елка"), VERDICT_ACCEPTED);
    assert_string_equal(word_text(&events.items[0].word).text, "ёлка");
    assert_int_equal(submit("ЁЛКА"), VERDICT_FOUND_ALREADY);
    assert_int_equal(submit("е\xCC\x88лка"), VERDICT_FOUND_ALREADY);
    assert_int_equal(submit("краи"), VERDICT_MISSING_LETTER);
    assert_int_equal(submit("краи\xCC\x86"), VERDICT_ACCEPTED);
}

TEST(each_refusal_has_its_reason)
{
    open_board("painter");
    assert_int_equal(submit("pi"), VERDICT_TOO_SHORT);
    assert_int_equal(submit("zip"), VERDICT_MISSING_LETTER);
    assert_int_equal(submit("pipe"), VERDICT_MISSING_LETTER);
    assert_int_equal(submit("кот"), VERDICT_MISSING_LETTER);
    assert_int_equal(submit("PAINTER"), VERDICT_LEVEL_WORD);
    assert_int_equal(submit("rat"), VERDICT_ACCEPTED);
    assert_int_equal(submit("rat"), VERDICT_FOUND_ALREADY);
    assert_int_equal(events.count, 0);
}

TEST(the_level_opens_the_next_at_30_percent_and_each_star_pays_once)
{
    int32_t paid[WORD_EVENT_KIND_COUNT] = {0};
    int found_at[WORD_EVENT_KIND_COUNT] = {0};
    open_board("harvest");
    find_all(paid, found_at);
    find_all(paid, found_at);
    assert_between(found_at[WORD_EVENT_CLEARED], board.counted * 0.3, board.counted * 0.3 + 0.99);
    assert_between(found_at[WORD_EVENT_STAR_SHARE], board.counted * 0.4, board.counted * 0.4 + 0.99);
    assert_int_equal(found_at[WORD_EVENT_STAR_ALL], board.counted);
    assert_int_equal(paid[WORD_EVENT_STAR_SHARE], 1000);
    assert_int_equal(paid[WORD_EVENT_STAR_LETTER], 500);
    assert_int_equal(paid[WORD_EVENT_STAR_ALL], 50000);
    assert_int_equal(board_found(&board, TIER_BONUS), 0);
}

TEST(the_letter_star_needs_three_words_and_no_other_star)
{
    open_board("painter");
    submit("pin");
    submit("rat");
    submit("pen");
    assert_int_equal(board.stars, 0);
    submit("paint");
    assert_int_equal(board.stars, 2);
}

TEST(a_bonus_word_scores_and_brings_the_other_stars_no_nearer)
{
    open_board("painter");
    assert_int_equal(submit("tarn"), VERDICT_ACCEPTED);
    assert_int_equal(events.items[0].points, 50);
    assert_int_equal(board_mission(&board, WORD_EVENT_STAR_SHARE).done, 0);
}

TEST(hints_need_their_price_and_never_repeat)
{
    open_board("harvest");
    assert_null(board_buy(&board, WORD_EVENT_HINT, 99, &(WordEvents){0}));
    assert_null(board_buy(&board, WORD_EVENT_REVEAL, 499, &(WordEvents){0}));
    for (int i = 0; i < board.counted; i++) {
        events = (WordEvents){0};
        assert_ptr_equal(board_buy(&board, WORD_EVENT_HINT, 100, &events), &board.answers[i]);
        assert_int_equal(events.items[0].points, -100);
    }
    assert_null(board_buy(&board, WORD_EVENT_HINT, 100, &(WordEvents){0}));
    assert_int_equal(board_found(&board, TIER_COUNTED), 0);
}

TEST(a_revealed_word_scores_nothing_and_the_last_star_comes_without_its_points)
{
    int32_t paid[WORD_EVENT_KIND_COUNT] = {0};
    open_board("harvest");
    events = (WordEvents){0};
    const Answer *revealed = board_buy(&board, WORD_EVENT_REVEAL, 500, &events);
    assert_int_equal(events.count, 1);
    assert_int_equal(events.items[0].points, -500);
    assert_int_equal(submit(word_text(&revealed->word).text), VERDICT_FOUND_ALREADY);
    find_all(paid, (int[WORD_EVENT_KIND_COUNT]){0});
    assert_int_equal(board.stars, 7);
    assert_int_equal(paid[WORD_EVENT_STAR_ALL], 0);
}

TEST(a_hint_blanks_every_word_that_holds_the_answer)
{
    Definition text = {"Paint, or what a painter REPAINTS with (é)\nanother sense"};
    Word answer = word_of("paint");
    definition_make_hint(&text, &answer);
    assert_string_equal(text.text, "___, or what a ___ ___ with (é)");
    text = (Definition){"Ёлка или елками"};
    answer = word_of("ёлка");
    definition_make_hint(&text, &answer);
    assert_string_equal(text.text, "___ или ___");
}

TEST(a_word_is_read_with_its_fault)
{
    Word word;
    assert_int_equal(word_read(&word, " \t"), WORD_EMPTY);
    assert_int_equal(word_read(&word, " abcdefghijklmnopqrst "), WORD_FINE);
    assert_int_equal(word_read(&word, "abcdefghijklmnopqrstu"), WORD_TOO_LONG);
    assert_int_equal(word_read(&word, "кoт"), WORD_MIXED);
    assert_int_equal(word_read(&word, "two words"), WORD_NOT_LETTERS);
    assert_int_equal(word_read(&word, "caf\xC3"), WORD_NOT_LETTERS);
}

TEST(a_tile_is_taken_once_and_put_back_from_anywhere)
{
    Entry entry;
    Word tiles = word_of("letter");
    entry_start(&entry, &tiles);
    for (const char *letter = "TTTe"; *letter != '\0'; letter++)
        entry_type(&entry, (uint32_t)*letter);
    assert_memory_equal(entry.taken, ((int[]){2, 3, NO_TILE, 1}), 4 * sizeof(int));
    assert_false(entry_toggle(&entry, 2));
    assert_true(entry_toggle(&entry, 5));
    entry_shuffle(&entry, &(Random){1});
    assert_string_equal(word_text(&entry.word).text, "tter");
    for (int i = 0; i < tiles.length; i++)
        assert_int_not_equal(entry.order[i], i);
}

TEST(points_spent_on_two_devices_stop_the_score_at_zero_and_leave_no_debt)
{
    const BoardId board_id = {"ann", word_language_find("en"), "words-en", "1", .scored = true};
    const WordEvent history[] = {{WORD_EVENT_FOUND, 140, word_of("elephant")},
                                 {WORD_EVENT_HINT, -100, word_of("ant")},
                                 {WORD_EVENT_HINT, -100, word_of("pen")},
                                 {WORD_EVENT_FOUND, 30, word_of("ant")},
                                 {WORD_EVENT_FOUND, 30, word_of("ant")}};
    FactSet facts = {0};
    for (int i = COUNT_OF(history) - 1; i >= 0; i--) {
        Fact fact = word_event_fact(&history[i], &board_id);
        fact.time = i;
        fact_set_join(&facts, &fact);
    }
    assert_int_equal(words_score(&facts, "ann", word_language_find("en")), 30);
    assert_int_equal(words_score(&facts, "ann", word_language_find("ru")), 0);
    fact_set_free(&facts);
}

TEST(doing_again_on_another_device_what_was_done_here_changes_no_score)
{
    const BoardId board_id = {"ann", word_language_find("en"), "words-en", "1", .scored = true};
    const WordEvent history[] = {{WORD_EVENT_FOUND, 140, word_of("elephant")},
                                 {WORD_EVENT_HINT, -100, word_of("ant")},
                                 {WORD_EVENT_STAR_ALL, 50000},
                                 {WORD_EVENT_FOUND, 140, word_of("elephant")},
                                 {WORD_EVENT_STAR_ALL, 0}};
    for (int backward = 0; backward < 2; backward++) {
        FactSet facts = {0};
        for (int i = 0; i < COUNT_OF(history); i++) {
            int time = backward ? COUNT_OF(history) - 1 - i : i;
            Fact fact = word_event_fact(&history[time], &board_id);
            fact.time = time;
            fact_set_join(&facts, &fact);
        }
        assert_int_equal(words_score(&facts, "ann", word_language_find("en")), 50040);
        assert_int_equal(words_totals(&facts, &board_id).star_count, 1);
        fact_set_free(&facts);
    }
}
