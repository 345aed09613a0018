#include "support/test.h"

#include "app/music.h"
#include "audio/synth.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/settings.h"
#include "support/driver.h"

/* Whether anything is left to hear once every effect has had time to end. */
static bool music_plays(void)
{
    enum { RATE = 8000, FRAMES = 4 * RATE };
    static float samples[2 * FRAMES];
    driver_frame(16);
    synth_mix(samples, FRAMES, RATE);
    return !synth_silent();
}

TEST(the_menus_and_each_game_play_their_own_piece)
{
    static const char *const ids[] = {"turret", "catcher", "downward", "aliens", "words"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        driver_open(ids[i], NULL);
        assert_string_equal(music_choose().song, "menu");
        assert_true(music_plays());
        driver_open(ids[i], "1");
        assert_string_equal(music_choose().song, ids[i]);
        assert_between(music_choose().danger, 0, 0.35);
        assert_true(music_plays());
    }
}

TEST(music_stops_for_a_pause_and_for_the_jingle_and_results_have_the_menus)
{
    driver_open("turret", "1");
    assert_true(music_plays());
    play_pause();
    assert_false(music_plays());
    play_resume();
    assert_true(music_plays());
    while (!run_over(&current_run()->view.run))
        play_tick((Input){0});
    assert_null(music_choose().song);
    driver_wait(4);
    assert_string_equal(driver_screen(), "results");
    assert_string_equal(music_choose().song, "menu");
}

TEST(music_is_silent_when_hidden_muted_or_turned_down)
{
    driver_start(1280, 720);
    assert_true(music_plays());
    driver_send(DEVICE_HIDDEN, 0, 0, (Vec){0});
    assert_false(music_plays());
    driver_send(DEVICE_SHOWN, 0, 0, (Vec){0});
    assert_true(music_plays());
    driver_key(SCAN_M);
    assert_false(music_plays());
    driver_key(SCAN_M);
    assert_true(music_plays());
    driver_choose("music", 0);
    assert_false(music_plays());
}

TEST(danger_is_higher_against_a_boss_and_just_before_a_loss)
{
    static const char *const ids[] = {"turret", "catcher", "downward", "aliens"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        driver_open(ids[i], "5");
        float first = music_choose().danger, last = first;
        RunSetup plain = current_run()->view.run.setup, boss = plain;
        boss.level.boss = true;
        play_start_run(&boss);
        assert_true(music_choose().danger > first);
        play_start_run(&plain);
        for (; !run_over(&current_run()->view.run); play_tick((Input){0}))
            last = music_choose().danger;
        assert_between(last, first + 0.1, 1);
    }
}

TEST(the_music_of_words_builds_as_words_are_found)
{
    driver_open("words", "1");
    driver_frame(16);
    assert_true(music_choose().danger == 0);
    driver_solve_words(3);
    assert_true(music_choose().danger > 0);
}
