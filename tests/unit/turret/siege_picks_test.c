/* On the play screen, with real presses: what was meant for the gun never takes a card. */
#include "support/test.h"

#include "games/turret/siege/build.h"
#include "session/current_run.h"
#include "support/driver.h"
#include "ui/strings.h"

static const Vec MIDDLE_CARD = {640, 360};

static const Siege *siege(void)
{
    return (const Siege *)current_run()->view.run.state.bytes;
}

static void reach_an_offer(void)
{
    driver_open("turret", "1-1");
    driver_wait(0.5);
    while (!siege()->offer.is_open)
        driver_let_bot_play(SKILL_EXPERT, 1);
}

static void assert_only_a_deliberate_press_picks(PointerButton button)
{
    assert_int_equal(siege()->picks, 0);
    driver_wait(0.5);
    driver_tap(button, MIDDLE_CARD);
    driver_wait(0.1);
    assert_int_equal(siege()->picks, 1);
    assert_int_equal(siege()->ranks[siege()->offer.cards[1]], 1);
}

static void keep_tapping(PointerButton button)
{
    reach_an_offer();
    for (int i = 0; i < 6; i++) {
        driver_tap(button, MIDDLE_CARD);
        driver_wait(0.3);
    }
}

TEST(taps_and_clicks_that_go_on_firing_over_a_card_take_none)
{
    keep_tapping(POINTER_FINGER);
    assert_only_a_deliberate_press_picks(POINTER_FINGER);
    keep_tapping(POINTER_LEFT);
    assert_only_a_deliberate_press_picks(POINTER_LEFT);
}

TEST(right_clicks_for_the_shockwave_take_none)
{
    keep_tapping(POINTER_RIGHT);
    assert_only_a_deliberate_press_picks(POINTER_LEFT);
}

TEST(a_finger_that_stays_down_is_told_to_let_go_and_takes_no_card_as_it_lifts)
{
    reach_an_offer();
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 1, MIDDLE_CARD);
    driver_wait(1);
    assert_contains(driver_text(), tr("turret.let_go"));
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 1, MIDDLE_CARD);
    driver_wait(0.1);
    assert_only_a_deliberate_press_picks(POINTER_FINGER);
}

TEST(the_guns_keys_and_pad_buttons_take_none)
{
    static const Scancode keys[] = {SCAN_SPACE, SCAN_UP, SCAN_LEFT, SCAN_RIGHT, SCAN_E, SCAN_ENTER};
    static const PadButton buttons[] = {PAD_A, PAD_LEFT, PAD_RIGHT, PAD_RIGHT_BUMPER};
    reach_an_offer();
    driver_wait(1);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        driver_key(keys[i]);
        driver_pad(buttons[i % COUNT_OF(buttons)]);
        driver_wait(0.05);
    }
    assert_int_equal(siege()->picks, 0);
    driver_key(SCAN_3);
    driver_wait(0.05);
    assert_int_equal(siege()->ranks[siege()->offer.cards[2]], 1);
}
