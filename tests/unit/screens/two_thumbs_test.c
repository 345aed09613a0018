/* Catcher on the play screen: starting and pausing by Space, two buttons at once, and what must not touch a run. */
#include "support/test.h"

#include "games/catcher/catcher.h"
#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "support/driver.h"

static uint16_t next_buttons(void)
{
    return play_input_take().of[0].buttons;
}

static void start_catcher(void)
{
    driver_open("catcher", "easy");
    driver_key(SCAN_SPACE);
    driver_frame(0);
}

TEST(space_starts_pauses_continues_and_restarts)
{
    driver_open("catcher", "easy");
    driver_wait(1);
    assert_int_equal(current_run()->view.run.ticks, 0);
    driver_key(SCAN_SPACE);
    driver_wait(1);
    assert_between(current_run()->view.run.ticks, 58, 60);
    driver_key(SCAN_SPACE);
    assert_string_equal(driver_screen(), "pause");
    driver_key(SCAN_SPACE);
    assert_string_equal(driver_screen(), "play");
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    driver_wait(4);
    assert_string_equal(driver_screen(), "results");
    driver_key(SCAN_SPACE);
    assert_string_equal(driver_screen(), "play");
    assert_false(run_over(&current_run()->view.run));
}

TEST(holding_space_does_not_flicker_the_pause)
{
    driver_open("catcher", "easy");
    for (int press = 0; press < 3; press++) {
        for (int repeat = 0; repeat < 4; repeat++) {
            driver_send(DEVICE_KEY_DOWN, SCAN_SPACE, 0, (Vec){0, 0});
            driver_wait(0.05);
            assert_string_equal(driver_screen(), press == 1 ? "pause" : "play");
        }
        driver_send(DEVICE_KEY_UP, SCAN_SPACE, 0, (Vec){0, 0});
    }
}

TEST(two_thumbs_arm_both_bars_and_lift_one_at_a_time)
{
    start_catcher();
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 4, (Vec){20, 700});
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 7, (Vec){650, 400});
    assert_int_equal(next_buttons(), CATCHER_LEFT | CATCHER_RIGHT);
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 4, (Vec){20, 700});
    assert_int_equal(next_buttons(), CATCHER_RIGHT);
}

TEST(the_mouse_arms_by_its_buttons_wherever_it_is)
{
    start_catcher();
    driver_tap(POINTER_RIGHT, (Vec){20, 700});
    assert_int_equal(next_buttons(), CATCHER_RIGHT);
    driver_tap(POINTER_LEFT, (Vec){1200, 700});
    assert_int_equal(next_buttons(), CATCHER_LEFT);
}

TEST(a_pause_freezes_the_colours_and_the_mega_ball)
{
    static GameState paused;
    start_catcher();
    const Catcher *game = (const Catcher *)&current_run()->view.run.state;
    while (!game->mega.present && !run_over(&current_run()->view.run))
        driver_let_bot_play(SKILL_EXPERT, 600);
    assert_true(game->mega.present);
    driver_key(SCAN_SPACE);
    paused = current_run()->view.run.state;
    for (int second = 0; second < 30; second++) {
        driver_key(SCAN_TAB);
        driver_wait(1);
    }
    assert_memory_equal(&paused, &current_run()->view.run.state, sizeof paused);
}

TEST(a_resize_mid_run_changes_nothing_in_play)
{
    const Viewport sizes[] = {{390, 844, 1}, {2560, 1440, 2}, {844, 390, 1}};
    uint64_t hashes[2];
    for (int resizing = 0; resizing <= 1; resizing++) {
        start_catcher();
        driver_send(DEVICE_KEY_DOWN, SCAN_F, 0, (Vec){0, 0});
        driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 1, (Vec){700, 700});
        for (int frame = 0; frame < 120; frame++) {
            if (resizing && frame % 10 == 5)
                app_resize(sizes[frame % COUNT_OF(sizes)]);
            driver_frame(80);
        }
        assert_between(current_run()->view.run.ticks, 570, 580);
        hashes[resizing] = run_hash(&current_run()->view.run);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(easy_and_hard_keep_a_high_score_each)
{
    driver_open("catcher", NULL);
    driver_award("catcher", "easy", 0, 70);
    driver_award("catcher", "hard", 0, 12);
    driver_click("Hard");
    driver_click("Play");
    assert_int_equal(current_run()->old_best.score, 12);
}
