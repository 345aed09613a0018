/* Crosswords, played through its screen, and read from a pack. */
#include "support/test.h"

#include "arcade/run/pack_writer.h"
#include "arcade/words/words_levels.h"
#include "screens/words/crossword_parts.h"
#include "session/selection.h"
#include "support/driver.h"

#define HEAD "[pack]\nid = mine\ngame = words\n[level 1]\n"
#define LETTER_GRID "[grid 1]\nL E T T E R\n. . R . E .\n. . E . L .\n. . E . . .\n"

static void open_text(const char *text)
{
    driver_start(390, 844);
    Error error = {""};
    AppRequest request = {.level = "1", .pack_file = "mine.ini", .pack = bytes_of(text)};
    if (app_open(&request, &error) != APP_OPENED)
        fail_test("%s", error.message);
    driver_wait(1);
}

static void enter(const char *word)
{
    driver_type(word);
    driver_key(SCAN_ENTER);
}

static void solve(void)
{
    for (int slot = 0; slot < crossword_play()->board.crossword.slot_count; slot++) {
        Word answer = crossword_answer(&crossword_play()->board.crossword, slot);
        enter(word_text(&answer).text);
    }
}

/* The centre of the wheel's letter for a place in the prize. */
static Vec letter_at(int tile)
{
    int place = 0;
    while (crossword_play()->entry.order[place] != tile)
        place++;
    return vec_scale(crossword_wheel_shape().centres[place], display.scale);
}

static void finger(DeviceEventType type, Vec at)
{
    driver_send(type, POINTER_FINGER, 1, at);
}

/* Through those tiles, as digits, with one event for each. */
static void swipe_through(const char *tiles)
{
    for (const char *tile = tiles; *tile != '\0'; tile++)
        finger(tile == tiles ? DEVICE_POINTER_DOWN : DEVICE_POINTER_MOVE, letter_at(*tile - '0'));
}

static void lift(void)
{
    finger(DEVICE_POINTER_UP, vec_scale(crossword_play()->swipe.at, display.scale));
}

#define assert_entry(expected) assert_string_equal(word_text(&crossword_play()->entry.word).text, expected)

TEST(a_swipe_takes_double_letters_and_going_back_undoes_one)
{
    open_text(HEAD "word = letter\n" LETTER_GRID);
    swipe_through("0123");
    assert_entry("lett");
    finger(DEVICE_POINTER_MOVE, letter_at(2));
    assert_entry("let");
    for (int tile = 3; tile < 6; tile++)
        finger(DEVICE_POINTER_MOVE, letter_at(tile));
    lift();
    assert_entry("");
    assert_contains(driver_news(), "LETTER, the prize!");
    assert_contains(driver_news(), "1 of 3 words");

    swipe_through("010");
    lift();
    assert_entry("");
    swipe_through("140");
    finger(DEVICE_POINTER_CANCEL, letter_at(0));
    assert_entry("");
    assert_int_equal(crossword_found_count(&crossword_play()->board), 1);
}

TEST(a_fast_swipe_skips_no_letter_and_takes_none_that_it_only_passes)
{
    for (int count = 5; count <= WHEEL_MAX; count++) {
        driver_open("words", count == 5 ? "c1" : count == 6 ? "c21" : "c61");
        driver_wait(1);
        const Entry *entry = &crossword_play()->entry;
        assert_int_equal(entry->tiles.length, count);
        for (int pair = 0; pair < count * count; pair++) {
            int from = pair / count, to = pair % count;
            if (from == to)
                continue;
            /* One event, which lands far beyond the second letter. */
            finger(DEVICE_POINTER_DOWN, letter_at(from));
            finger(DEVICE_POINTER_MOVE, vec_mix(letter_at(from), letter_at(to), 1.9F));
            assert_int_equal(entry->word.length, 2);
            assert_int_equal(entry->taken[1], to);
            finger(DEVICE_POINTER_CANCEL, letter_at(from));
        }
    }
}

TEST(taps_make_a_word_and_a_swipe_starts_afresh)
{
    open_text(HEAD "word = letter\n" LETTER_GRID);
    for (const char *tile = "25134"; *tile != '\0'; tile++)
        driver_tap(POINTER_FINGER, letter_at(*tile - '0'));
    driver_tap(POINTER_FINGER, letter_at(3));
    assert_entry("tree");
    driver_click("Enter");
    assert_contains(driver_news(), "1 of 3 words");
    driver_tap(POINTER_FINGER, letter_at(5));
    swipe_through("140");
    assert_entry("eel");
}

TEST(a_pad_alone_makes_and_enters_a_word)
{
    open_text(HEAD "word = letter\n" LETTER_GRID);
    for (const char *tile = "1450"; *tile != '\0'; tile++) {
        focus_set(focus_widget_at(vec_scale(letter_at(*tile - '0'), 1 / display.scale)));
        driver_pad(PAD_A);
        if (*tile == '5')
            driver_pad(PAD_B);
    }
    driver_pad(PAD_X);
    assert_contains(driver_news(), "EEL");
    assert_contains(driver_news(), "1 of 3 words");
}

TEST(a_screen_reader_hears_each_slot_with_the_letters_that_show)
{
    open_text(HEAD "word = letter\n" LETTER_GRID);
    enter("tree");
    driver_key(SCAN_SPACE);
    assert_contains(driver_news(), "Word 1, across, 6 letters, third is T. Word 3, down, 3 letters.");
    focus_set(CROSSWORD_GRID);
    driver_key(SCAN_ENTER);
    assert_contains(driver_news(), "Word 3, down, 3 letters.");
}

TEST(the_card_opens_crosswords_and_the_originals_are_one_press_away)
{
    driver_open("words", NULL);
    assert_string_equal(selection_pack()->id, "words-en.adventure");
    driver_click("Русский");
    assert_string_equal(selection_pack()->id, "words-ru.adventure");
    driver_click("Originals");
    assert_string_equal(selection_pack()->id, "words-ru");
    driver_click("Crosswords");
    assert_string_equal(selection_pack()->id, "words-ru.adventure");
}

TEST(finishing_wins_two_stars_and_opens_the_next_and_a_bonus_word_wins_the_third)
{
    driver_open("words", "c1");
    solve();
    driver_wait(2);
    assert_contains(driver_text(), "Solved!");
    assert_int_equal(selection_progress()->levels[0].stars, 3);
    assert_int_equal(selection_progress()->current, 1);
    driver_click("Find bonus words");
    enter("cat");
    assert_contains(driver_news(), "Bonus: CAT  +30. A star!");
    int32_t score = crossword_play()->score;
    driver_restart("words", "c1");
    assert_int_equal(crossword_play()->board.stars, 7);
    assert_int_equal(crossword_play()->score, score);
    driver_click("Next");
    assert_string_equal(crossword_play()->id.level, "c2");
}

TEST(hints_cost_tokens_and_five_bonus_words_earn_one)
{
    driver_open("words", "c120");
    assert_int_equal(crossword_play()->tokens.count, 3);
    driver_click("Letter");
    assert_contains(driver_news(), "3 letters, first is ");
    driver_click("Definition");
    assert_int_equal(crossword_play()->tokens.count, 0);
    driver_click("Letter");
    assert_contains(driver_news(), "Too few tokens: 5 more bonus words");
    const char *bonus[] = {"ace", "acne", "cane", "ace", "peck", "pen"};
    for (int i = 0; i < COUNT_OF(bonus); i++) {
        assert_int_equal(crossword_play()->tokens.count, 0);
        enter(bonus[i]);
    }
    assert_contains(driver_news(), "A token!");
    uint32_t clued = crossword_play()->board.clued;
    driver_restart("words", "c120");
    assert_int_equal(crossword_play()->tokens.count, 1);
    assert_true(clued != 0 && crossword_play()->board.clued == clued);
    assert_contains(driver_news(), "3 letters, first is ");
}

TEST(a_hint_withholds_a_star_until_a_second_try_which_pays_for_no_word_twice)
{
    driver_open("words", "c1");
    for (int i = 0; i < 3; i++)
        driver_click("Letter");
    assert_int_equal(crossword_found_count(&crossword_play()->board), 1);
    solve();
    assert_int_equal(crossword_play()->board.stars, 1);
    int32_t score = crossword_play()->score;
    driver_wait(2);
    driver_click("Try with no hints");
    assert_int_equal(crossword_found_count(&crossword_play()->board), 0);
    solve();
    assert_int_equal(selection_progress()->levels[0].stars, 3);
    assert_int_equal(crossword_play()->score, score + word_points(3) + 100); /* the hinted word, and the star */
}

TEST(each_turn_changes_the_play)
{
    open_text(HEAD "word = letter\nneeds = E\nclues = Yes\n" LETTER_GRID);
    assert_contains(driver_text(), "A long, slippery fish");
    enter("eel");
    assert_contains(driver_text(), "A tall plant with a trunk");
    driver_click("Next clue");
    assert_contains(driver_text(), "A message sent by post");
    open_text(HEAD "word = letter\nneeds = t\n[grid 1]\nletter\n..r\n..e\n..e\n");
    enter("reel");
    assert_contains(driver_news(), "needs the letter T");
    open_text(HEAD "word = letter\ntheme = nature\ntheme_words = tree\n" LETTER_GRID);
    crossword_choose_slot(1);
    assert_contains(driver_text(), "4 letters · Theme: nature");
}

TEST(a_faulty_crossword_is_refused_at_its_line)
{
    static const char *const cases[][2] = {
        {"word = letter\nbonus = 2\n", "my.ini:6: bonus is a key of crosswords, so this level needs a [grid 1]"},
        {"word = lettering\n" LETTER_GRID, "my.ini:4: a crossword's word has at most 7 letters"},
        {"word = letter\n[grid 1]\n...\n", "my.ini:6: this grid has no word"},
        {"word = letter\n[grid 1]\nlet.tee\n", "my.ini:6: this grid is in pieces"},
        {"word = letter\n[grid 1]\nlet\n..e\n", "my.ini:7: TE is too short"},
        {"word = letter\n[grid 1]\nlet\ne\nt\n", "my.ini:7: LET is in the grid twice"},
        {"word = letter\n[grid 1]\nlot\n", "my.ini:7: LOT can't be made from LETTER"},
        {"word = letter\n[grid 1]\nlеt\n", "can't be made from LETTER"}, /* with a Russian letter */
        {"word = letter\n[grid 1]\nl3t\n", "my.ini:7: a square is a letter, or . for none, not \"3\""},
        {"word = letter\n[grid 1]\n...........\n", "at most 10 columns"},
        {"word = letter\n[grid 1]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n", "my.ini:15: a crossword has at most 8 rows"},
        {"word = letter\nneeds = t\n" LETTER_GRID, "EEL lacks the letter T"},
        {"word = letter\nneeds = z\n" LETTER_GRID, "my.ini:6: needs must be one of the word's letters"},
        {"word = letter\nbonus = 0\n" LETTER_GRID, "my.ini:6: bonus must be a whole number from 1 to 20"},
        {"word = letter\ntheme = cars\n" LETTER_GRID, "choose one of: animals, body"},
        {"word = letter\ntheme = food\ntheme_words = pie\n" LETTER_GRID, "my.ini:7: the theme word \"pie\" is not"},
        {"word = letter\n" LETTER_GRID LETTER_GRID, "there is already a grid \"1\""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pack pack;
        Error error = {""};
        assert_false(pack_read(&pack, NULL, "my.ini", bytes_of(label(HEAD "%s", cases[i][0]).text), &error));
        assert_contains(error.message, cases[i][1]);
    }
}

TEST(a_crossword_is_written_as_it_reads)
{
    const char *text = "[pack]\nformat = 2\nid = mine\ngame = words\nlanguage = en\n\n[level 1]\nword = letter\n"
                       "bonus = 2\nclues = yes\nneeds = E\ntheme = nature\ntheme_words = tree eel\n\n" LETTER_GRID;
    Pack pack;
    Buffer written = {0};
    assert_true(pack_read(&pack, NULL, "my.ini", bytes_of(text), &(Error){""}));
    assert_string_equal(pack.levels[0].name, "E E L R T T");
    pack_write(&pack, &written);
    assert_string_equal(written.data, text);
    buffer_free(&written);
    pack_free(&pack);
}
