/* Play runs at one speed on any display, stops when the player is away, and costs nothing when still. */
#include "support/test.h"

#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "support/driver.h"

static const Vec NOWHERE = {0, 0};

static int32_t ticks(void)
{
    return current_run()->view.run.ticks;
}

TEST(a_minute_is_3600_ticks_at_any_rate_with_rounded_jittered_times)
{
    const double rates[] = {30, 59.94, 60, 144, 360};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Random random = random_keyed(7, 0, (uint32_t)i);
        Clock clock = {0};
        int total = 0;
        for (double frame = 1, last_ms = 0; last_ms < 60000; frame++) {
            double jitter = random_between(&random, -1000, 1000) / 1000.0;
            double now_ms = fmin(round(frame * 1000 / rates[i] + jitter), 60000);
            total += clock_advance(&clock, (float)((now_ms - last_ms) / 1000));
            last_ms = now_ms;
        }
        assert_between(total, 3599, 3601);
    }
}

TEST(the_play_screen_keeps_that_pace_at_30_and_144_frames_a_second)
{
    for (int rate = 30; rate <= 144; rate += 114) {
        driver_open("turret", "1");
        for (int frame = 1; frame <= 3 * rate; frame++)
            driver_frame(round(frame * 1000.0 / rate) - round((frame - 1) * 1000.0 / rate));
        assert_between(ticks(), 179, 181);
    }
}

TEST(it_keeps_that_pace_at_an_uneven_12_frames_a_second)
{
    static const int refreshes[] = {5, 6, 4, 7, 3, 5, 4, 6, 6, 4, 5, 5}; /* of a 60 Hz display, in a second */
    driver_open("turret", "1");
    for (int frame = 0; frame < 5 * COUNT_OF(refreshes); frame++)
        driver_frame(refreshes[frame % COUNT_OF(refreshes)] * 1000.0 / 60);
    assert_between(ticks(), 298, 300);
}

TEST(a_frame_after_a_stall_runs_five_ticks_and_the_rest_is_dropped)
{
    driver_open("turret", "1");
    driver_frame(30000);
    assert_int_equal(ticks(), 5);
    driver_frame(17);
    assert_int_equal(ticks(), 6);
}

TEST(losing_focus_pauses_and_lets_go_of_keys_and_pointers)
{
    driver_open("turret", "1");
    driver_send(DEVICE_KEY_DOWN, SCAN_LEFT, 0, NOWHERE);
    driver_send(DEVICE_POINTER_DOWN, POINTER_LEFT, 0, (Vec){700, 100});
    driver_wait(0.1);
    assert_int_not_equal(play_input_take().of[0].buttons, 0);
    driver_send(DEVICE_FOCUS_LOST, 0, 0, NOWHERE);
    assert_string_equal(driver_screen(), "pause");
    driver_key(SCAN_ESCAPE);
    driver_wait(1.5);
    assert_int_equal(play_input_take().of[0].buttons, 0);
}

TEST(a_pause_stops_the_run_and_a_countdown_comes_before_it_goes_on)
{
    driver_open("turret", "1");
    driver_wait(0.5);
    driver_key(SCAN_P);
    uint64_t hash = run_hash(&current_run()->view.run);
    driver_wait(2);
    driver_key(SCAN_P);
    assert_string_equal(driver_screen(), "play");
    driver_wait(1.2);
    assert_int_equal(run_hash(&current_run()->view.run), hash);
    driver_wait(0.4);
    assert_int_not_equal(run_hash(&current_run()->view.run), hash);
}

TEST(escape_p_start_the_button_and_an_unplugged_pad_all_pause)
{
    for (int way = 0; way < 5; way++) {
        driver_open("turret", "1");
        if (way < 2)
            driver_key(way == 0 ? SCAN_ESCAPE : SCAN_P);
        else if (way == 2)
            driver_pad(PAD_START);
        else if (way == 3)
            driver_click("Pause");
        else
            driver_send(DEVICE_PAD_GONE, 0, 0, NOWHERE);
        assert_string_equal(driver_screen(), "pause");
    }
}

TEST(holding_the_pause_key_does_not_flicker_the_pause)
{
    driver_open("turret", "1");
    for (int repeat = 0; repeat < 4; repeat++) {
        driver_send(DEVICE_KEY_DOWN, SCAN_ESCAPE, 0, NOWHERE);
        assert_string_equal(driver_screen(), "pause");
    }
}

TEST(nothing_is_drawn_while_hidden)
{
    driver_open("turret", "1");
    driver_send(DEVICE_HIDDEN, 0, 0, NOWHERE);
    assert_int_equal(driver_wait(1), 0);
    driver_send(DEVICE_SHOWN, 0, 0, NOWHERE);
    assert_non_null(driver_frame(16));
    assert_string_equal(driver_screen(), "pause");
}

TEST(a_pause_is_not_redrawn_until_something_changes)
{
    driver_open("turret", "1");
    driver_key(SCAN_ESCAPE);
    driver_wait(0.3);
    assert_int_equal(driver_wait(5), 0);
    driver_key(SCAN_DOWN);
    assert_int_equal(driver_wait(1), 1);
}

TEST(menus_left_alone_come_to_rest)
{
    driver_start(1280, 720);
    for (int screen = 0; screen < 3; screen++) {
        assert_true(driver_wait(screen == 0 ? 20.2 /* for the demo */ : 4.2) > 200);
        assert_int_equal(driver_wait(2), 0);
        driver_key(SCAN_ENTER);
    }
}
