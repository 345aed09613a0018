/* A new screen takes no held, repeated or continuing input. */
#include "support/test.h"

#include "screens/play/play_flow.h"
#include "screens/words/moves.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "support/driver.h"

static void finger_tap(Vec at)
{
    driver_tap(POINTER_FINGER, at);
}

/* Loses the run, pressing five times a second to its end and for three seconds after. */
static void mash_through_a_loss(void (*mash)(void))
{
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    for (int i = 0; i < 22; i++) {
        mash();
        driver_wait(0.2);
    }
}

static void mash_space(void)
{
    driver_key(SCAN_SPACE);
}

static void mash_pad(void)
{
    driver_pad(PAD_A);
}

static Vec retry_button;

static void mash_finger(void)
{
    finger_tap(retry_button);
}

TEST(firing_on_through_a_loss_starts_no_run_until_the_player_has_stopped)
{
    void (*const mashes[])(void) = {mash_space, mash_pad, mash_finger};
    driver_open("aliens", "12");
    mash_through_a_loss(driver_hesitate);
    retry_button = rect_centre(driver_widget("Retry"));
    for (int i = 0; i < COUNT_OF(mashes); i++) {
        driver_open("aliens", "12");
        mash_through_a_loss(mashes[i]);
        assert_string_equal(driver_screen(), "results");
        assert_true(run_over(&current_run()->view.run));
        driver_wait(0.8);
        mashes[i]();
        assert_string_equal(driver_screen(), "play");
    }
}

static void repeat_left(void)
{
    driver_send(DEVICE_KEY_DOWN, SCAN_LEFT, 0, (Vec){0, 0});
}

static void rock_the_stick(void)
{
    driver_send(DEVICE_STICK, 0, 0, (Vec){0, 0});
    driver_send(DEVICE_STICK, 0, 0, (Vec){-1, 0});
}

TEST(steering_on_through_a_loss_leaves_the_focus_on_retry)
{
    void (*const steerings[])(void) = {repeat_left, rock_the_stick};
    for (int i = 0; i < COUNT_OF(steerings); i++) {
        driver_open("downward", "12");
        mash_through_a_loss(steerings[i]);
        driver_key(SCAN_ENTER);
        assert_string_equal(driver_screen(), "play");
        assert_int_equal(current_run()->view.run.ticks, 0);
    }
}

TEST(the_key_that_paused_resumes_at_once_and_the_fire_key_does_not)
{
    driver_open("aliens", "1");
    driver_key(SCAN_SPACE);
    driver_key(SCAN_ESCAPE);
    driver_key(SCAN_SPACE);
    assert_string_equal(driver_screen(), "pause");
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_screen(), "play");
}

TEST(the_space_that_opens_a_prompt_is_not_typed_into_it)
{
    driver_start(1280, 720);
    current_player_rename("Ann");
    driver_click("Players");
    driver_click("Rename");
    driver_key(SCAN_ESCAPE);
    driver_send(DEVICE_KEY_DOWN, SCAN_SPACE, 0, (Vec){0, 0});
    driver_type(" ");
    assert_string_equal(screen_current()->text_field->get(), "Ann");
}

TEST(a_double_tap_on_next_level_buys_no_hint_and_one_on_a_tile_takes_it_and_puts_it_back)
{
    driver_open("words", "1");
    app_resize((Viewport){390, 844, 1});
    driver_solve_words(puzzle()->board.counted);
    driver_wait(1);
    int32_t score = puzzle()->score;
    Vec next = rect_centre(driver_widget("Next level"));
    finger_tap(next);
    driver_wait(0.2);
    finger_tap(next);
    assert_contains(app_title(), "Level 2");
    assert_string_equal(driver_screen(), "words");
    assert_int_equal(puzzle()->score, score);

    Vec tile = rect_centre(driver_widget("Tile"));
    finger_tap(tile);
    assert_int_equal(puzzle()->entry.word.length, 1);
    finger_tap(tile);
    assert_int_equal(puzzle()->entry.word.length, 0);
}

TEST(a_double_tap_on_a_home_card_opens_only_its_map)
{
    int tried = 0;
    for (int game = 0; game < registry_count; game++) {
        driver_start(390, 844);
        Label card_name = label("%s", tr_named("%s.name", registry[game].look->id));
        driver_wait(1);
        Rect card = driver_widget(card_name.text);
        driver_click(card_name.text);
        driver_wait(1);
        Rect both = rect_shared(card, focus_find(focus_get())->widget.rect);
        Vec level = rect_centre(both);
        if (both.w < 4 || both.h < 4)
            continue;
        driver_start(390, 844);
        driver_wait(1);
        finger_tap(level);
        driver_wait(0.25);
        finger_tap(level);
        assert_string_equal(driver_screen(), "map");
        tried++;
    }
    assert_true(tried > 0);
}

TEST(a_finger_that_goes_down_where_play_just_was_plays_at_once)
{
    driver_open("aliens", NULL);
    app_resize((Viewport){390, 844, 1});
    driver_click("Originals");
    driver_wait(1);
    driver_click("Level 1");
    driver_wait(1);
    Vec play = rect_centre(driver_widget("Play"));
    driver_hesitate();
    finger_tap(play);
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 1, play);
    driver_wait(0.5);
    assert_int_not_equal(current_run()->recording.inputs[20].buttons, 0);
}
