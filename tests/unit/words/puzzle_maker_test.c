/* Making a Words puzzle in Create, and sending any puzzle to a friend. */
#include "support/test.h"

#include "arcade/run/pack_writer.h"
#include "arcade/words/words_levels.h"
#include "games/words/interlock.h"
#include "screens/common/notice.h"
#include "screens/words/crossword_play.h"
#include "screens/words/moves.h"
#include "session/current_player.h"
#include "session/host_request.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

static void enter(const char *text)
{
    driver_type(text);
    driver_key(SCAN_ENTER);
    driver_frame(16);
}

static void make_planet(void)
{
    driver_start(1280, 1000);
    driver_click("Create");
    driver_click("New stage: Words");
    enter("Planet");
    driver_click("panel");
    driver_click("Add your own");
    enter("pax");
    assert_contains(driver_text(), "There is no X here");
    for (int i = 0; i < 3; i++)
        driver_key(SCAN_BACKSPACE);
    enter("Len");
    enter(" Uncle | who; fishes ");
    assert_string_equal(driver_screen(), "puzzle maker");
}

/* Opens what was last copied, as a friend with no saves would. */
static void open_as_friend(void)
{
    Buffer code = {0};
    buffer_add_text(&code, host_request_take()->text.data);
    driver_start(390, 844);
    app_paste(code.data);
    driver_frame(16);
    buffer_free(&code);
}

TEST(a_list_has_the_authors_word_and_clue_and_no_blank_for_a_struck_word)
{
    make_planet();
    driver_click("Share");
    open_as_friend();
    assert_string_equal(driver_screen(), "words");
    enter("panel");
    assert_contains(driver_news(), "Bonus: PANEL");
    enter("len");
    assert_int_equal(board_found(&puzzle()->board, TIER_COUNTED), 1);
    driver_click("len");
    assert_contains(driver_news(), "Uncle / who; fishes");
}

TEST(a_crossword_has_the_authors_word_and_is_kept_to_be_changed_or_deleted)
{
    make_planet();
    driver_click("Crossword");
    driver_click("Play");
    enter("len");
    assert_int_equal(crossword_found_count(&crossword_play()->board), 1);
    assert_contains(driver_text(), "Uncle / who; fishes");
    enter("panel");
    assert_contains(driver_news(), "Bonus: PANEL");

    driver_restart(NULL, NULL);
    driver_click("Create");
    driver_click("planet");
    driver_frame(16);
    driver_click("panel, struck out");
    assert_int_equal(packs_find("words", "my-words-en")->level_count, 1);
    driver_click("Delete");
    driver_click("Delete");
    assert_null(packs_find("words", "my-words-en"));
    assert_string_equal(driver_screen(), "create");
}

TEST(a_sent_crossword_is_the_built_in_one_with_a_result_to_beat)
{
    driver_open("words", "c1");
    current_player_rename("Ann");
    enter("hat");
    enter("cat");
    driver_click("Menu");
    driver_click("Challenge a friend");
    open_as_friend();
    assert_string_equal(crossword_play()->id.pack, "words-en.adventure");
    assert_contains(notice_text(), "Ann found 2 words");
    enter("hat");
    enter("act");
    assert_string_equal(notice_text(), "");
    enter("chat");
    assert_contains(notice_text(), "You beat Ann");
}

TEST(a_sent_daily_opens_as_free_play)
{
    driver_start(1280, 720);
    driver_click("Daily");
    driver_click("Words");
    driver_solve_words(3);
    Word word = puzzle()->board.word;
    driver_click("Menu");
    driver_click("Challenge a friend");
    open_as_friend();
    assert_string_equal(puzzle()->id.pack, FREE_PLAY_PACK);
    assert_int_equal(word_compare(&puzzle()->board.word, &word), 0);
    driver_click("Menu");
    assert_contains(driver_text(), "A friend found 3 words");
}

TEST(every_layout_reads_back_as_a_sound_crossword_of_the_given_words)
{
    static const char *const prizes[] = {"cat", "letter", "trainer", "banana", "костёр", "картина"};
    Random random = {1};
    for (int i = 0; i < 4 * COUNT_OF(prizes); i++) {
        Word prize, words[40];
        Board board;
        word_read(&prize, prizes[i / 4]);
        board_open(&board, &prize);
        int count = int_min(board.answer_count, COUNT_OF(words));
        for (int j = 0; j < count; j++)
            words[j] = board.answers[j].word;
        Crossword crossword = interlock(&prize, words, count, 12, &random);
        assert_between(crossword.slot_count, int_min(count + 1, 3), 12);
        for (int slot = 0; slot < crossword.slot_count; slot++) {
            Word answer = crossword_answer(&crossword, slot);
            assert_true(board_answer(&board, &answer) != NULL || word_compare(&answer, &prize) == 0);
        }
        Buffer text = {0};
        Pack pack;
        Level level = words_level_make(&crossword, &(WordEdits){0});
        buffer_format(&text, "[pack]\nid = a\ngame = words\nlanguage = %s\n", word_language(&prize)->code);
        registry_game("words")->levels->write_level(&level, NULL, &text);
        assert_true(pack_read(&pack, NULL, "a.ini", buffer_bytes(&text), &(Error){""}));
        pack_free(&pack);
        buffer_free(&text);
        board_free(&board);
    }
}

TEST(faulty_edits_are_refused_at_their_line)
{
    static const char *const cases[][2] = {
        {"without = pan, zoo", "a.ini:6: \"zoo\" is not a word of 3 or more letters from PLANET"},
        {"add = len", "a.ini:6: LEN needs a colon and then a clue"},
        {"add = len: | pat: a dab", "LEN needs a colon and then a clue"},
        {"add = : nothing", "\"\" is not a word"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pack pack;
        Error error = {""};
        Label text = label("[pack]\nid = a\ngame = words\n[level 1]\nword = planet\n%s\n", cases[i][0]);
        assert_false(pack_read(&pack, NULL, "a.ini", bytes_of(text.text), &error));
        assert_contains(error.message, cases[i][1]);
    }
}
