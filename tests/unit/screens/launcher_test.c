/* Steering Alien Landing's launcher with each kind of device. */
#include "support/test.h"

#include "games/aliens/aliens.h"
#include "screens/play/play_flow.h"
#include "screens/play/play_input.h"
#include "screens/play/play_scene.h"
#include "session/current_run.h"
#include "support/driver.h"

static int launcher_after_a_tick(void)
{
    play_tick(play_input_take().of[0]);
    return fixed_round(((const Aliens *)&current_run()->view.run.state)->launchers[0].x);
}

static int shots(void)
{
    return ((const Aliens *)&current_run()->view.run.state)->shots;
}

TEST(the_launcher_follows_the_mouse_with_no_button_down_and_a_click_fires)
{
    driver_open("aliens", "classic");
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, rect_at(play_field(), 0.25F, 0.5F));
    assert_int_equal(launcher_after_a_tick(), 120);
    assert_int_equal(shots(), 0);
    driver_tap(POINTER_LEFT, rect_at(play_field(), 0.75F, 0.5F));
    assert_int_equal(launcher_after_a_tick(), 360);
    assert_int_equal(shots(), 1);
}

TEST(a_resting_mouse_does_not_hold_the_launcher_against_the_keys)
{
    driver_open("aliens", "classic");
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, rect_at(play_field(), 0.25F, 0.5F));
    launcher_after_a_tick();
    driver_key(SCAN_RIGHT);
    assert_int_equal(launcher_after_a_tick(), 127);
    assert_int_equal(launcher_after_a_tick(), 127);
}

TEST(a_finger_fires_and_drags_the_launcher_from_anywhere)
{
    driver_open("aliens", "classic");
    Vec at = rect_at(play_field(), 0, 1.01F);
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 1, at);
    assert_int_equal(launcher_after_a_tick(), 240);
    assert_int_equal(shots(), 1);
    driver_send(DEVICE_POINTER_MOVE, POINTER_FINGER, 1, vec_move(at, play_field().w / 4.8F, 0));
    assert_int_equal(launcher_after_a_tick(), 370);
    assert_int_equal(launcher_after_a_tick(), 370);
}

static void finger(DeviceEventType type, int id, float across)
{
    driver_send(type, POINTER_FINGER, id, rect_at(play_field(), across, 0.9F));
}

static int launcher_after(int ticks)
{
    while (--ticks > 0)
        launcher_after_a_tick();
    return launcher_after_a_tick();
}

TEST(with_a_magazine_a_drag_only_moves_and_a_resting_finger_does_nothing)
{
    driver_open("aliens", "1-1");
    finger(DEVICE_POINTER_DOWN, 1, 0.5F);
    launcher_after(2);
    finger(DEVICE_POINTER_MOVE, 1, 0.5F + 100.0F / ALIENS_WIDTH);
    finger(DEVICE_POINTER_UP, 1, 0.5F + 100.0F / ALIENS_WIDTH);
    assert_int_equal(launcher_after(20), 370);
    finger(DEVICE_POINTER_DOWN, 1, 0.2F);
    launcher_after(40);
    finger(DEVICE_POINTER_UP, 1, 0.2F);
    launcher_after(2);
    assert_int_equal(shots(), 0);
}

TEST(a_tap_anywhere_fires_once_without_moving_and_a_cancelled_one_does_not)
{
    driver_open("aliens", "1-1");
    finger(DEVICE_POINTER_DOWN, 1, 0.1F);
    finger(DEVICE_POINTER_CANCEL, 1, 0.1F);
    launcher_after(2);
    assert_int_equal(shots(), 0);
    finger(DEVICE_POINTER_DOWN, 1, 0.1F);
    launcher_after(4);
    finger(DEVICE_POINTER_MOVE, 1, 0.105F);
    finger(DEVICE_POINTER_UP, 1, 0.105F);
    assert_int_equal(launcher_after(20), 240);
    assert_int_equal(shots(), 1);
}

TEST(a_second_finger_fires_once_as_it_lands)
{
    driver_open("aliens", "1-1");
    finger(DEVICE_POINTER_DOWN, 1, 0.2F);
    launcher_after(30);
    finger(DEVICE_POINTER_DOWN, 2, 0.8F);
    launcher_after(1);
    assert_int_equal(shots(), 1);
    launcher_after(14);
    finger(DEVICE_POINTER_UP, 2, 0.8F);
    launcher_after(14);
    assert_int_equal(shots(), 1);
}

TEST(a_launcher_with_a_top_speed_drives_on_to_a_mouse_that_has_stopped)
{
    driver_open("aliens", "1-1");
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, rect_at(play_field(), 0.25F, 0.5F));
    assert_int_equal(launcher_after(1), 228);
    assert_int_equal(launcher_after(20), 120);
}
