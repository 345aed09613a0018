#include "support/test.h"

#include "arcade/run/timed_inputs.h"
#include "audio/commands.h"
#include "session/settings.h"
#include "support/driver.h"

enum { BEAT_MS = 600, FRAME_MS = 100, TAPS = 12 };

static void open_calibration(void)
{
    driver_start(1280, 720);
    driver_click("Settings");
    driver_click("Calibrate");
    driver_wait(0.5);
    assert_string_equal(driver_screen(), "calibration");
}

/* Each tap is `late_ms` after its beat, and every other one `wobble_ms` later still. Frames are far apart. */
static void tap_along(DeviceEvent down, int late_ms, int wobble_ms)
{
    DeviceEvent up = down;
    up.type = down.type == DEVICE_POINTER_DOWN ? DEVICE_POINTER_UP
              : down.type == DEVICE_PAD_DOWN   ? DEVICE_PAD_UP
                                               : DEVICE_KEY_UP;
    driver_hesitate();
    app_event(&down);
    app_event(&up);
    driver_frame(0);
    double start_ms = driver_time().steady_ms;
    for (int i = 1; i <= TAPS; i++) {
        down.steady_ms = start_ms + i * BEAT_MS + late_ms + i % 2 * wobble_ms;
        while (driver_time().steady_ms + FRAME_MS < down.steady_ms)
            driver_frame(FRAME_MS);
        app_event(&down);
        app_event(&up);
    }
}

TEST(tapping_along_by_any_device_finds_the_lag_and_saves_it)
{
    for (int i = 0; i < 4; i++) {
        open_calibration();
        Vec pad = rect_centre(driver_widget("Tap here"));
        const DeviceEvent presses[] = {{DEVICE_KEY_DOWN, SCAN_J},
                                       {DEVICE_PAD_DOWN, PAD_A},
                                       {DEVICE_POINTER_DOWN, POINTER_FINGER, 1, pad.x, pad.y},
                                       {DEVICE_POINTER_DOWN, POINTER_LEFT, 0, pad.x, pad.y}};
        int late_ms = 70 * i - 60;
        tap_along(presses[i], late_ms, 20);
        assert_between(settings()->lag, late_ms + 9, late_ms + 11);
        assert_true(audio_is_timed());
        driver_restart(NULL, NULL);
        assert_between(settings()->lag, late_ms + 9, late_ms + 11);
    }
}

TEST(uneven_taps_change_nothing_and_say_so)
{
    open_calibration();
    tap_along((DeviceEvent){DEVICE_KEY_DOWN, SCAN_F}, 0, 200);
    assert_int_equal(settings()->lag, 0);
    assert_contains(driver_text(), "Too uneven");
}

TEST(left_alone_it_falls_still)
{
    open_calibration();
    driver_key(SCAN_F);
    for (int i = 0; i < 100; i++)
        driver_frame(FRAME_MS);
    assert_null(driver_frame(FRAME_MS));
    assert_contains(driver_text(), "to start");
}

TEST(a_tap_within_a_tick_is_held_for_it_and_a_quick_second_press_is_not_lost)
{
    TimedInputs inputs = {0};
    const double ticks[] = {1.2, 1.4, 3.5, 5.1, 5.2, 99};
    for (int i = 0; i < COUNT_OF(ticks); i++)
        assert_int_equal(timed_inputs_note(&inputs, ticks[i], i % 2 == 0), i % 2 == 0);
    timed_inputs_hasten(&inputs, 8);
    const uint16_t expected[] = {0, 0, 1, 0, 1, 1, 0, 1, 0};
    for (int tick = 0; tick < COUNT_OF(expected); tick++)
        assert_int_equal(timed_inputs_take(&inputs, tick), expected[tick]);
}

TEST(results_count_the_early_and_the_late_presses_of_a_song)
{
    driver_open("catcher", "1-1");
    driver_let_bot_play(SKILL_AVERAGE, RUN_TICKS_DEFAULT);
    driver_wait(2.5);
    assert_contains(driver_text(), "Perfects");
    assert_contains(driver_text(), "EARLY");
    assert_contains(driver_text(), "LATE");
}
