/* Progress from another device or window, as the player meets it. */
#include "support/test.h"

#include "session/current_player.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"
#include "support/scratch.h"

#define PACK(name) "[pack]\nid = mine\ngame = catcher\nname = " name "\n[level a]\ngoal = 3\n"

static Error error;

/* It has Ann, with stars in Catcher and the music at 40, and Ёжик, and a pack of each game. */
static void import_released(void)
{
    Buffer text = scratch_read(SOURCE_FOLDER "/tests/released/1/progress.pentacade");
    assert_true(app_open_file("progress.pentacade", buffer_bytes(&text), &error));
    buffer_free(&text);
    driver_wait(0.5);
}

static int stars_in(const char *game)
{
    return selection_totals_of(registry_find(game, &error)).stars;
}

static void start_with_one_run(void)
{
    driver_start(1280, 720);
    driver_award("turret", "20", 7, 10);
}

TEST(an_import_says_what_it_added_and_changes_neither_player_nor_settings_even_after_a_restart)
{
    start_with_one_run();
    import_released();
    assert_string_equal(driver_news(), "Added: 2 players, 75 runs, 31 words, 5 level packs.");
    driver_key(SCAN_ENTER);
    assert_string_equal(driver_screen(), "home");
    driver_restart(NULL, NULL);
    assert_string_equal(current_player_name(), "Player 1");
    assert_int_equal(settings()->music, 70);
}

TEST(it_offers_to_go_on_as_the_imported_player_and_to_take_the_settings)
{
    start_with_one_run();
    import_released();
    driver_click("Use the file's settings");
    assert_int_equal(settings()->music, 40);
    driver_click("Ann, 69 runs");
    assert_string_equal(driver_screen(), "home");
    driver_restart(NULL, NULL);
    assert_string_equal(current_player_name(), "Ann");
    assert_true(stars_in("catcher") > 0);
}

TEST(it_offers_to_merge_the_two_and_asks_first)
{
    start_with_one_run();
    import_released();
    driver_click("Both are me");
    driver_key(SCAN_ENTER);
    assert_int_equal(fact_set_players(saves_facts())->count, 3);
    driver_click("Both are me");
    driver_click("Merge");
    driver_restart(NULL, NULL);
    assert_string_equal(current_player_name(), "Ann");
    assert_int_equal(fact_set_players(saves_facts())->count, 2);
    assert_int_equal(selection_progress_of(registry_find("turret", &error))->levels[19].stars, 7);
    assert_true(stars_in("catcher") > 0);
}

TEST(a_run_that_an_import_interrupts_stays_its_own_players)
{
    driver_open("catcher", "1");
    driver_let_bot_play(SKILL_EXPERT, 200);
    Label own = label("%s", current_player_id());
    import_released();
    driver_click("Ann");
    assert_string_equal(driver_screen(), "home");
    current_player_switch(own.text);
    driver_restart("catcher", "1");
    assert_string_equal(driver_screen(), "pause");
}

TEST(players_can_be_merged_later)
{
    driver_start(1280, 720);
    current_player_play_as("Old");
    driver_award("turret", "1", 7, 10);
    current_player_play_as("New");
    driver_click("Players");
    driver_click("Merge");
    driver_click("Old, 1 run");
    assert_contains(driver_news(), "Old becomes part of New");
    driver_click("Merge");
    assert_string_equal(driver_screen(), "players");
    driver_widget("New");
    assert_int_equal(stars_in("turret"), 3);
}

TEST(a_chosen_name_outlives_a_merge_with_the_default_one)
{
    driver_start(1280, 720);
    driver_award("turret", "1", 7, 10);
    app_load_fact(&(Fact){FACT_PLAYER, "ann", 1, .player.name = "Ann"});
    driver_click("Players");
    driver_click("Merge");
    driver_click("Ann");
    driver_click("Merge");
    assert_string_equal(current_player_name(), "Ann");
    assert_int_equal(stars_in("turret"), 3);
}

TEST(each_of_four_hundred_players_can_be_chosen_with_the_keys)
{
    enum { PLAYERS = 400 };
    driver_start(390, 844);
    driver_choose("reduced_motion", true);
    for (int i = PLAYERS; i > 0; i--)
        current_player_play_as(label("Name %03d", i).text);
    driver_click("Players");
    for (int i = 0; i < PLAYERS + 10; i++) {
        driver_key(SCAN_DOWN);
        driver_frame(100);
    }
    driver_key(SCAN_ENTER);
    assert_string_equal(current_player_name(), "Name 400");
}

static void other_window_saves_pack(int64_t time, const char *text)
{
    app_load_fact(&(Fact){FACT_FILE, "pack-catcher-mine", time, .file.text = text});
    driver_wait(0.5);
}

TEST(a_pack_that_another_window_adds_changes_or_removes_shows_at_once_but_never_under_a_run)
{
    driver_open("catcher", NULL);
    driver_click("Level packs");
    other_window_saves_pack(1, PACK("First"));
    driver_click("First");
    other_window_saves_pack(2, PACK("Second"));
    assert_string_equal(selection_pack()->name, "Second");
    driver_click("Level 1");
    driver_click("Play");
    other_window_saves_pack(3, "");
    assert_string_equal(selection_pack()->name, "Second");
    driver_key(SCAN_ESCAPE);
    driver_click("Level map");
    driver_wait(0.5);
    assert_true(selection_pack()->built_in);
    assert_null(packs_find("catcher", "mine"));
}

TEST(a_kept_pack_never_takes_the_place_of_one_from_the_packs_folder)
{
    driver_open("catcher", NULL);
    assert_true(app_load_pack("mine.ini", bytes_of(PACK("Folder")), &(Label){""}, &error));
    other_window_saves_pack(1, PACK("Kept"));
    other_window_saves_pack(2, "");
    assert_string_equal(packs_find("catcher", "mine")->name, "Folder");
}
