/* From home to a result and round again, and what is saved on the way. */
#include "support/test.h"

#include "screens/common/notice.h"
#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "session/selection.h"
#include "support/driver.h"

static void finish_with(Skill skill)
{
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    while (str_equal(driver_screen(), "play"))
        driver_frame(80);
}

static Input next_input(void)
{
    return play_input_take().of[0];
}

TEST(three_presses_start_a_game_even_with_no_frame_between_them)
{
    driver_start(1280, 720);
    for (int i = 0; i < 3; i++)
        driver_key(SCAN_ENTER);
    assert_string_equal(app_title(), "Turret · Stage 1-1 · Pentacade");
}

TEST(a_win_is_queued_for_saving_on_the_tick_that_decides_it)
{
    driver_open("turret", "1");
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    assert_string_equal(driver_screen(), "play");
    assert_int_equal(app_unsaved_count(), 3); /* the player, the run and its replay */
    const RunFact *run = &app_unsaved_fact(1)->run;
    assert_string_equal(run->level, "1");
    assert_true(run->won && run->stars != 0);
    assert_int_equal(run->score, current_run()->view.run.status.score);
    driver_wait(3);
    assert_int_equal(app_unsaved_count(), 3);
}

TEST(after_a_restart_the_stars_are_there_and_the_next_level_is_open)
{
    driver_open("turret", "1");
    finish_with(SKILL_EXPERT);
    Fact saved = current_run()->result;
    driver_restart(NULL, NULL);
    driver_key(SCAN_ENTER);
    assert_int_equal(app_unsaved_count(), 0);
    driver_click("Originals");
    driver_widget(label("Level 1, %d of 3 stars", stars_count((int)saved.run.stars)).text);
    driver_widget("Level 2, 0 of 3 stars");
    driver_widget("Level 3, locked");
}

TEST(a_loss_opens_nothing)
{
    driver_open("turret", "1");
    finish_with(SKILL_IDLE);
    driver_wait(0.6);
    driver_click("Level map");
    driver_widget("Level 2, locked");
}

TEST(retry_is_one_press_but_not_in_the_first_half_second)
{
    driver_open("turret", "1");
    finish_with(SKILL_IDLE);
    driver_wait(0.45);
    driver_key(SCAN_SPACE);
    driver_click("Retry");
    assert_string_equal(driver_screen(), "results");
    driver_wait(0.1);
    driver_key(SCAN_SPACE);
    assert_string_equal(driver_screen(), "play");
    assert_int_equal(current_run()->view.run.ticks, 0);
}

TEST(next_level_opens_its_briefing)
{
    driver_open("turret", "1");
    finish_with(SKILL_EXPERT);
    driver_wait(0.6);
    driver_key(SCAN_ENTER);
    assert_string_equal(app_title(), "Turret · Level 2 · Briefing · Pentacade");
}

TEST(leaving_an_endless_run_keeps_its_score)
{
    driver_open("turret", "classic");
    driver_let_bot_play(SKILL_EXPERT, 900);
    int32_t score = current_run()->view.run.status.score;
    driver_key(SCAN_ESCAPE);
    driver_click("Level map");
    assert_true(score > 0);
    assert_int_equal(selection_progress()->best, score);
}

TEST(help_goes_back_to_where_it_was_opened)
{
    driver_open("turret", NULL);
    driver_click("How to play");
    assert_string_equal(driver_screen(), "help");
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_screen(), "map");
    driver_open("turret", "1");
    driver_key(SCAN_ESCAPE);
    driver_click("How to play");
    driver_click("Close");
    assert_string_equal(driver_screen(), "pause");
}

TEST(a_key_or_a_tap_between_two_ticks_is_held_for_exactly_one)
{
    driver_open("turret", "1");
    driver_key(SCAN_SPACE);
    assert_int_not_equal(next_input().buttons, 0);
    assert_int_equal(next_input().buttons, 0);
    driver_tap(POINTER_FINGER, (Vec){900, 360});
    Input tap = next_input();
    assert_int_not_equal(tap.buttons, 0);
    assert_int_equal(tap.aim, ANGLE_STEPS / 4);
    assert_int_equal(next_input().buttons, 0);
}

TEST(fingers_are_tracked_by_id)
{
    driver_open("turret", "1");
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 5, (Vec){900, 360});
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 9, (Vec){400, 360});
    assert_int_equal(next_input().aim, ANGLE_STEPS * 3 / 4);
    driver_send(DEVICE_POINTER_CANCEL, POINTER_FINGER, 9, (Vec){0, 0});
    assert_int_equal(next_input().aim, ANGLE_STEPS / 4);
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 5, (Vec){-50, -50});
    assert_int_equal(next_input().buttons, 0);
}

TEST(the_stick_aims)
{
    driver_open("turret", "1");
    driver_send(DEVICE_STICK, 0, 0, (Vec){0, 1});
    Input input = next_input();
    assert_int_not_equal(input.buttons, 0);
    assert_int_equal(input.aim, ANGLE_STEPS / 2);
}

TEST(a_bad_request_stays_at_home_and_names_the_choices)
{
    const struct {
        AppRequest request;
        const char *message;
    } cases[] = {
        {{"tetris"}, "no game \"tetris\"; choose one of: turret"},
        {{"turret", "99"}, "no level \"99\"; choose one of: 1, 2, 3"},
        {{"turret", "1", "-1"}, "from 0 to 4294967295, not \"-1\""},
        {{NULL, "1"}, "needs its game; choose one of: turret"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        driver_start(1280, 720);
        assert_int_equal(app_open(&cases[i].request, &error), APP_BAD_REQUEST);
        assert_contains(notice_text(), cases[i].message);
        assert_string_equal(driver_screen(), "home");
    }
}

TEST(a_pack_may_not_take_the_id_of_the_built_in_levels)
{
    Error error;
    driver_start(1280, 720);
    AppRequest request = {"turret", .pack_file = "my.ini",
                          .pack = bytes_of("[pack]\nid=turret\ngame=turret\n[level 1]")};
    assert_int_equal(app_open(&request, &error), APP_BAD_FILE);
    assert_contains(error.message, "my.ini:2: the id \"turret\" belongs to the built-in levels");
}

TEST(a_failed_save_is_shown_until_a_retry_succeeds)
{
    driver_start(1280, 720);
    driver_click("Turn sound off");
    app_storage_problem(STORAGE_WRITE_FAILED, "disk is full");
    assert_contains(notice_text(), "disk is full");
    assert_int_equal(app_unsaved_count(), 1);
    app_facts_saved(1);
    assert_string_equal(notice_text(), "");
    driver_widget("Turn sound on");
}
