/* A game's two maps, a stage's results, and the ending. */
#include "support/test.h"

#include <string.h>

#include "screens/play/run_music.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

static void open_aliens(void)
{
    driver_click("Alien Landing");
    driver_wait(1);
}

static void win(const char *stage)
{
    driver_open("aliens", stage);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_wait(5);
    assert_string_equal(driver_screen(), "results");
}

TEST(a_card_opens_the_adventure_and_then_whichever_map_was_last_chosen)
{
    driver_start(1280, 720);
    open_aliens();
    driver_widget("Stage 1-2, locked");
    assert_contains(driver_text(), "Dusk Farm");
    driver_click("Originals");
    driver_wait(1);
    driver_widget("Level 2, locked");
    driver_restart("aliens", NULL);
    assert_string_equal(selection_pack()->id, "aliens");
    driver_wait(1);
    driver_click("Adventure");
    assert_true(selection_pack()->is_adventure);
}

TEST(the_endless_mode_is_one_press_from_the_adventure)
{
    driver_start(390, 844);
    open_aliens();
    driver_click("Classic");
    driver_click("Play");
    assert_string_equal(current_run()->origin.table.level, "classic");
    assert_string_equal(current_run()->origin.table.pack, "aliens");
}

TEST(home_counts_the_stars_of_both_maps_and_each_map_its_own)
{
    win("1-1");
    int stars = selection_progress()->stars;
    assert_true(stars >= 2);
    driver_award("aliens", "1", 1, 100);
    assert_int_equal(selection_progress()->stars, stars);
    screen_show(SCREEN_HOME);
    driver_wait(1);
    driver_widget(label("Alien Landing, %d of 90 stars", stars + 1).text);
}

TEST(results_give_a_stages_parts_and_grade_and_lead_to_the_next)
{
    win("1-1");
    const Status *status = &current_run()->view.run.status;
    assert_contains(driver_text(), "Stage 1-1 cleared!");
    assert_contains(driver_text(),
                    label("%s Chain", tr_number(status->breakdown.parts[SCORE_PART_CHAIN]).text).text);
    assert_contains(driver_text(), "3,000 Survivors");
    assert_contains(driver_news(), label("Grade %s", grade_names[level_grade(selection_level(), status)]).text);
    driver_click("Next level");
    assert_string_equal(app_title(), "Alien Landing · Stage 1-2 · Briefing · Pentacade");
}

TEST(the_last_boss_leads_to_the_ending_and_that_to_the_map)
{
    win("3-6");
    driver_click("The ending");
    driver_wait(2);
    assert_contains(driver_text(), "The sky is ours again");
    driver_key(SCAN_ENTER);
    assert_string_equal(driver_screen(), "map");
}

TEST(a_grids_prompt_shows_for_a_while_in_the_players_language)
{
    driver_open("aliens", "2-2");
    driver_wait(1);
    assert_contains(driver_text(), "Don't shoot the balloons");
    driver_choose_language("ru");
    assert_contains(driver_text(), "Не стреляйте в зонды");
    driver_wait(4);
    assert_null(strstr(driver_text(), "зонды"));
}

TEST(each_world_has_its_song)
{
    const char *const stages[][2] = {
        {"1-3", "aliens-farm"}, {"2-1", "aliens-harbour"}, {"3-6", "aliens-moon"}, {"3", "aliens"}};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        driver_open("aliens", stages[i][0]);
        assert_string_equal(run_music(&current_run()->view, 1).song, stages[i][1]);
        assert_non_null(asset_find(label("music/%s.ini", stages[i][1]).text));
    }
}

TEST(an_unknown_level_lists_those_of_both_maps)
{
    Error error;
    driver_start(1280, 720);
    assert_int_equal(app_open(&(AppRequest){.game = "aliens", .level = "4-1"}, &error), APP_BAD_REQUEST);
    assert_contains(error.message, "12, classic, 1-1, 1-2");
}

TEST(records_beside_the_adventure_have_the_endless_mode_and_the_originals_too)
{
    const char *levels[][2] = {{"classic", "Classic"}, {"7", "Level 7"}};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        driver_start(1280, 720);
        driver_award("aliens", levels[i][0], 1, 4321);
        selection_remember_pack(packs_adventure_of("aliens"));
        screen_show(SCREEN_MAP);
        driver_wait(1);
        driver_click("Records");
        assert_contains(driver_news(), levels[i][1]);
        assert_contains(driver_text(), "4,321");
    }
}
