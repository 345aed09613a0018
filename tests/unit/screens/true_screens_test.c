/* What a screen says is true of the run that it is about. */
#include "support/test.h"

#include <string.h>

#include "session/current_run.h"
#include "support/driver.h"

static void finish(Skill skill)
{
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    driver_wait(3);
    assert_string_equal(driver_screen(), "results");
}

static void brief(const char *level, const char *players)
{
    driver_restart("downward", NULL);
    driver_click("Originals");
    driver_click(level);
    driver_wait(1);
    driver_click(players);
}

TEST(catchers_results_claim_no_perfect_run_beside_a_miss)
{
    driver_open("catcher", "1");
    while (current_run()->view.run.status.stats[1] == 0)
        driver_let_bot_play(SKILL_EXPERT, 30);
    driver_let_bot_play(SKILL_IDLE, 150);
    finish(SKILL_EXPERT);
    assert_int_equal(current_run()->result.run.won, 1);
    assert_true(current_run()->view.run.status.stats[2] < 100);
    assert_null(strstr(driver_text(), "Every catch"));
    assert_null(strstr(driver_text(), "all the catches"));
}

TEST(catchers_accuracy_goal_is_named_as_it_is_counted)
{
    driver_open("catcher", NULL);
    driver_click("Originals");
    assert_string_equal(tr_count("catcher.goal.accuracy", 99).text, "Reach 99% accuracy");
    driver_click("How to play");
    assert_contains(driver_text(), "catches out of catches and mistakes");
}

TEST(with_two_chosen_the_briefing_is_about_the_pair_and_play_teaches_both_players_keys)
{
    driver_open("downward", "1");
    finish(SKILL_EXPERT);
    brief("Level 1", "Two");
    assert_null(strstr(driver_text(), "Best score"));
    assert_null(strstr(driver_text(), "Race your best"));

    brief("Level 2", "Two");
    driver_click("Play");
    assert_contains(driver_text(), "A D");
    finish(SKILL_EXPERT);
    Label score = tr_number(current_run()->result.run.score);
    brief("Level 2", "Two");
    assert_contains(driver_text(), label("Best score %s", score.text).text);
    driver_click("Race your best");
    assert_int_equal(run_players(&current_run()->view.run), 2);
}

TEST(records_opens_on_the_table_of_a_daily_or_a_pairs_run_just_played)
{
    driver_start(1280, 720);
    driver_click("Daily");
    driver_click("Catcher");
    finish(SKILL_IDLE);
    driver_restart(NULL, NULL);
    driver_click("Records");
    assert_string_equal(driver_news(), "Catcher, Daily");

    brief("Level 1", "Two");
    driver_click("Play");
    finish(SKILL_EXPERT);
    driver_restart(NULL, NULL);
    driver_click("Records");
    assert_string_equal(driver_news(), "Downward, Level 1, pairs");
    assert_null(strstr(driver_text(), "No scores"));
}
