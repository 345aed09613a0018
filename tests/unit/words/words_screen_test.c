#include "support/test.h"

#include <string.h>

#include "screens/common/screen_stack.h"
#include "screens/words/words_parts.h"
#include "session/saves.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"

static void play_freely(const char *word)
{
    driver_open("words", NULL);
    driver_click("Free play");
    driver_type(word);
    driver_key(SCAN_ENTER);
}

static void enter_word(const char *word)
{
    driver_type(word);
    driver_key(SCAN_ENTER);
}

TEST(typing_with_no_frame_between_loses_no_letter_and_fires_no_shortcut)
{
    play_freely("pampering");
    driver_key(SCAN_P);
    driver_key(SCAN_M);
    enter_word("MAP");
    driver_type("rampp");
    driver_key(SCAN_BACKSPACE);
    assert_int_equal(board_found(&puzzle()->board, TIER_COUNTED), 1);
    driver_key(SCAN_ENTER);
    assert_int_equal(board_found(&puzzle()->board, TIER_COUNTED), 2);
    assert_false(settings()->muted);
}

TEST(overlapping_taps_lose_no_tile_and_russian_needs_no_russian_keyboard)
{
    play_freely("родина");
    driver_type("d");
    assert_contains(driver_news(), "keyboard");
    const char *controls[] = {"Tile Д", "Tile Н", "Tile О", "Enter"};
    Vec places[COUNT_OF(controls)];
    for (int i = 0; i < COUNT_OF(controls); i++) {
        places[i] = rect_centre(driver_widget(controls[i]));
        driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, i + 1, places[i]);
    }
    for (int i = 0; i < COUNT_OF(controls); i++)
        driver_send(DEVICE_POINTER_UP, POINTER_FINGER, i + 1, places[i]);
    driver_widget("дно");
    assert_int_equal(puzzle()->entry.word.length, 0);
}

TEST(escape_clears_and_then_opens_the_menu)
{
    driver_open("words", "1");
    driver_type("ab");
    driver_key(SCAN_ESCAPE);
    assert_int_equal(puzzle()->entry.word.length, 0);
    assert_string_equal(driver_screen(), "words");
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_screen(), "menu");
}

TEST(a_refusal_says_why)
{
    const char *cases[][2] = {{"ha", "Too short"}, {"zap", "no Z"},        {"tat", "not enough of the letter T"},
                              {"hats", "plural"},  {"vat", "VAT"},         {"vat", "already"},
                              {"hte", "not in"},   {"harvest", "own word"}};
    play_freely("harvest");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        enter_word(cases[i][0]);
        assert_contains(driver_news(), cases[i][1]);
    }
}

TEST(words_stars_and_hints_outlive_a_restart_and_pay_once)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.counted - 1);
    driver_click("Definition");
    int32_t score = puzzle()->score;
    int facts = saves_facts()->count;
    driver_restart("words", "1");
    driver_solve_words(puzzle()->board.counted - 1);
    assert_int_equal(puzzle()->score, score);
    assert_int_equal(saves_facts()->count, facts);
    driver_widget("Hint to a word");
    driver_click("Definition");
    assert_int_equal(puzzle()->score, score);

    driver_solve_words(puzzle()->board.counted);
    /* The last word, "tear", is also the third that starts with the T of "trade". */
    assert_int_equal(puzzle()->score, score + 50 + 500 + 50000);
    driver_click("Next level");
    assert_contains(app_title(), "Level 2");
    assert_int_equal(selection_progress()->stars, 3);
}

TEST(a_hint_that_the_score_cannot_pay_is_greyed_and_refused)
{
    driver_open("words", "1");
    driver_solve_words(1);
    driver_click("Definition, hint for 100 points, unavailable");
    assert_contains(driver_news(), "score of 100");
    assert_int_equal(puzzle()->score, 30);
}

TEST(each_language_has_its_own_progress_and_the_choice_is_remembered)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.counted);
    driver_restart("words", NULL);
    driver_click("Originals");
    driver_widget("Level 1, 3 of 3");
    driver_click("Русский");
    driver_restart("words", NULL);
    driver_widget("Level 2, locked");
    assert_int_equal(selection_progress()->best, 0);
}

TEST(free_play_adds_nothing_to_the_score_and_keeps_its_words)
{
    play_freely("harvest");
    driver_solve_words(puzzle()->board.counted);
    assert_int_equal(puzzle()->board.stars, 7);
    assert_int_equal(puzzle()->score, 0);
    driver_restart("words", NULL);
    driver_click("Free play");
    enter_word(" Harvest ");
    assert_int_equal(puzzle()->board.stars, 7);
}

TEST(a_free_play_word_that_will_not_do_is_told_why)
{
    const char *cases[][2] = {{"", "Type a word"},
                              {"abcdefghijklmnopqrstu", "20 letters"},
                              {"кoшка", "mixes"},
                              {"r2d2", "letters only"},
                              {"zzz", "No noun"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        play_freely(cases[i][0]);
        assert_string_equal(driver_screen(), "prompt");
        assert_contains(driver_news(), cases[i][1]);
    }
}

TEST(a_word_with_no_definition_hints_by_its_letters_and_offers_wiktionary)
{
    play_freely("электростанция");
    Definition definition = {"?"};
    while (definition.text[0] != '\0') {
        words_choose_answer(feedback()->chosen + 1);
        dictionary_define(&puzzle()->board.answers[feedback()->chosen].word, &definition);
    }
    assert_contains(definition_card_text().text, "It starts with");
    enter_word(word_text(&puzzle()->board.answers[feedback()->chosen].word).text);
    assert_contains(definition_card_text().text, "no definition");
    driver_click("Wiktionary");
    assert_contains(buffer_text(&host_request_take()->text), "https://ru.wiktionary.org/wiki/%D");
}

TEST(the_sheet_scrolls_to_its_last_word_on_the_smallest_phone)
{
    driver_open("words", "100");
    app_resize((Viewport){360, 640, 1});
    driver_solve_words(puzzle()->board.counted);
    driver_wait(1);
    Label last = word_text(&puzzle()->board.answers[puzzle()->board.counted - 1].word);
    driver_click(last.text);
    assert_int_equal(feedback()->chosen, puzzle()->board.counted - 1);
    driver_click("Close");
    driver_key(SCAN_HOME);
    driver_wait(1);
    driver_click(word_text(&puzzle()->board.answers[0].word).text);
    assert_int_equal(feedback()->chosen, 0);
}

TEST(a_double_tap_buys_one_hint)
{
    driver_open("words", "40");
    driver_solve_words(10);
    int32_t score = puzzle()->score;
    driver_click("Definition");
    driver_tap(POINTER_LEFT, rect_centre(driver_widget("Definition")));
    assert_int_equal(puzzle()->score, score - 100);
    driver_wait(1);
    driver_click("Definition");
    assert_int_equal(puzzle()->score, score - 200);
}

TEST(the_words_that_the_home_card_finds_are_counted_answers_in_each_language)
{
    for (int language = 0; language < language_count; language++) {
        assert_true(strings_load(&languages[language], &(Error){""}));
        Label script = label("%s", tr("words.demo"));
        play_freely(strtok(script.text, " "));
        assert_int_equal(puzzle()->entry.tiles.length, 5);
        for (const char *word = strtok(NULL, " "); word != NULL; word = strtok(NULL, " "))
            enter_word(word);
        assert_int_equal(board_found(&puzzle()->board, TIER_COUNTED), 6);
    }
}

TEST(a_small_level_has_larger_blanks_which_leave_room_for_a_bonus_word)
{
    play_freely("pampering");
    enter_word("map");
    driver_wait(1);
    float usual = driver_widget("map").h;
    play_freely("trade");
    enter_word("art");
    driver_wait(1);
    Rect before = driver_widget("art");
    assert_between(before.h / usual, 1.3, 1.61);
    enter_word("tad");
    driver_wait(1);
    assert_true(driver_widget("art").y == before.y && driver_widget("tad").y > before.y);
}

static void earn_a_score(void)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.counted);
    driver_click("Next level");
}

TEST(the_first_reveal_of_a_level_says_what_it_forfeits)
{
    earn_a_score();
    int32_t score = puzzle()->score;
    driver_click("Word, hint");
    assert_contains(driver_news(), "without its 50,000 points");
    driver_click("Cancel");
    assert_int_equal(puzzle()->score, score);
    driver_click("Word, hint");
    driver_click("Reveal");
    driver_click("Word, hint");
    assert_string_equal(driver_screen(), "words");
    assert_int_equal(puzzle()->score, score - 2 * REVEAL_PRICE);
}

TEST(every_layout_says_nouns_before_the_first_word)
{
    const Viewport sizes[] = {{1280, 720, 1}, {844, 390, 1}, {390, 844, 1}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        driver_open("words", "1");
        app_resize(sizes[i]);
        assert_contains(driver_text(), "nouns");
    }
}

TEST(free_play_opens_a_word_whose_list_is_still_on_its_way_and_says_if_that_fails)
{
    Asset *list = asset_find("words/ru.list"), ready = *list;
    list->state = ASSET_UNASKED;
    play_freely("родина");
    assert_string_equal(driver_screen(), "words");
    assert_contains(driver_news(), "Loading");
    app_supply_asset(list, (Bytes){0});
    assert_contains(driver_news(), "didn't load");
    app_supply_asset(list, ready.bytes);
    driver_frame(0);
    enter_word("дно");
    assert_int_equal(board_found(&puzzle()->board, TIER_COUNTED), 1);
}

TEST(a_word_with_nothing_to_find_or_a_goal_out_of_reach_says_so)
{
    const char *pack = "[pack]\nid = thin\ngame = words\n[level 1]\nword = zzzz\n[level 2]\nword = oven";
    driver_start(1280, 720);
    assert_true(app_open_file("thin.ini", bytes_of(pack), &(Error){""}));
    driver_click("Level 1");
    assert_contains(driver_text(), "Not possible with this word");
    driver_click("Play");
    assert_contains(driver_text(), "No noun that counts");
    assert_contains(driver_news(), "No noun that counts");
    assert_null(strstr(driver_text(), "Find all the words"));

    play_freely("boat");
    assert_contains(driver_text(), "Find all the words");
    play_freely("zebra");
    assert_contains(driver_text(), "Not possible with this word");
}

TEST(two_awards_of_one_word_both_show)
{
    driver_open("words", "1");
    driver_solve_words(puzzle()->board.counted);
    assert_contains(driver_news(), "The letter star! Every word found!");
    driver_wait(1);
    assert_contains(driver_text(), "The letter star!");
    driver_wait(AWARD_SECONDS);
    assert_contains(driver_text(), "Every word found!");
}

TEST(the_language_setting_always_switches_the_levels_and_leaves_an_open_word_alone)
{
    driver_open("words", NULL);
    driver_click("Originals");
    driver_click("Русский");
    driver_click("English");
    driver_click("Level 1");
    driver_click("Play");
    driver_solve_words(puzzle()->board.counted);
    driver_click("Menu");
    driver_click("Settings");
    driver_click("Language: English. Next");
    assert_string_equal(selection_pack()->id, "words-ru");
    assert_string_equal(puzzle()->id.pack, "words-en");
    assert_false(puzzle_has_next_level());
    driver_restart("words", NULL);
    assert_string_equal(selection_pack()->id, "words-ru");
}

TEST(speech_has_the_score_the_goals_and_the_blanks_and_names_each_definition)
{
    earn_a_score();
    const Answer *answers = puzzle()->board.answers;
    const char *parts[] = {"nouns", "Score 5", "3 letters: ", " to find", "Find 40% of the words: 0 of"};
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(driver_news(), parts[i]);
    driver_click("Word, hint");
    driver_click("Reveal");
    assert_contains(driver_news(), label("Revealed: %s.", word_capitals(&answers[0].word).text).text);
    enter_word(word_text(&answers[1].word).text);
    enter_word("zzz");
    driver_click(word_text(&answers[0].word).text);
    assert_contains(driver_news(), word_capitals(&answers[0].word).text);
    assert_null(strstr(driver_news(), word_capitals(&answers[1].word).text));
    assert_contains(driver_news(), definition_card_text().text);
}
