#include "support/test.h"

#include "arcade/replay/share_code.h"
#include "arcade/save/records.h"
#include "audio/synth.h"
#include "engine/effects.h"
#include "screens/common/dialog.h"
#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "session/open_replay.h"
#include "session/saves.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"

static Error error;

static void open_settings(void)
{
    driver_start(1280, 720);
    driver_click("Settings");
}

static const char *language_with(const char *asked, const char *system)
{
    app_stop();
    assert_true(app_start(&(AppOptions){.language = asked, .system_language = system}, &error));
    return strings_language()->code;
}

static float loudness_of_a_press(void)
{
    static float samples[2 * 48000];
    synth_load(&error);
    screen_sound("press");
    synth_obey(audio_take_commands());
    synth_mix(samples, 48000, 48000);
    float peak = 0;
    for (int i = 0; i < COUNT_OF(samples); i++)
        peak = greater(peak, samples[i]);
    return peak;
}

static uint16_t buttons_after(Scancode key)
{
    driver_key(key);
    return play_input_take().of[0].buttons;
}

TEST(every_setting_is_remembered)
{
    const char *presses[] = {"Music: 70%. Previous", "Effects: 100%. Previous", "Game speed: 100%. Previous",
                             "Fullscreen",           "Reduced motion",          "High contrast",
                             "Larger text",          "Turn sound off",          "Language: English. Next"};
    open_settings();
    for (int i = 0; i < COUNT_OF(presses); i++)
        driver_click(presses[i]);
    assert_string_equal(host_request_take()->name.text, "on");
    driver_restart(NULL, NULL);
    assert_memory_equal(settings(), (&(Settings){60, 90, 90, true, true, true, true, true}), sizeof(Settings));
    assert_string_equal(settings_language()->code, "ru");
    assert_true(display.reduced_motion && display.high_contrast && app_wants_fullscreen());
    driver_widget("Настройки");
    assert_string_equal(selection_pack_of(registry_find("words", &error))->id, "words-ru.adventure");
}

TEST(the_language_follows_the_system_until_a_flag_or_a_choice_says_otherwise)
{
    assert_string_equal(language_with(NULL, "ru_RU.UTF-8"), "ru");
    assert_string_equal(language_with(NULL, "de-DE"), "en");
    assert_string_equal(language_with("en", "ru"), "en");
    saves_put_setting("language", "ru");
    driver_frame(0);
    assert_string_equal(strings_language()->code, "en");
    driver_choose_language("ru");
    assert_string_equal(strings_language()->code, "ru");
}

TEST(russian_has_its_three_plurals)
{
    const char *expected[] = {"0 слов",  "1 слово",  "2 слова",   "5 слов",  "11 слов",
                              "14 слов", "21 слово", "104 слова", "112 слов"};
    const int counts[] = {0, 1, 2, 5, 11, 14, 21, 104, 112};
    language_with("ru", NULL);
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_string_equal(tr_count("records.words", counts[i]).text, expected[i]);
}

TEST(the_effects_volume_and_mute_are_heard)
{
    driver_start(1280, 720);
    driver_choose("music", 0);
    float full = loudness_of_a_press();
    driver_choose("effects", 50);
    assert_between(loudness_of_a_press(), full * 0.2, full * 0.3);
    driver_key(SCAN_M);
    assert_between(loudness_of_a_press(), 0, 0);
}

TEST(one_press_mutes_on_every_screen)
{
    const ScreenId screens[] = {SCREEN_MAP,     SCREEN_BRIEFING, SCREEN_PLAY, SCREEN_PAUSE,
                                SCREEN_RESULTS, SCREEN_HOME,     SCREEN_DAILY};
    driver_open("turret", "1");
    driver_let_bot_play(SKILL_IDLE, RUN_TICKS_DEFAULT);
    for (int i = 0; i <= COUNT_OF(screens); i++) {
        if (i < COUNT_OF(screens))
            screen_show(screens[i]);
        else
            dialog_open(DIALOG_CALENDAR, WIDGET_CLOSE);
        driver_send(DEVICE_SHOWN, 0, 0, (Vec){0, 0});
        driver_wait(0.6);
        driver_click("Turn sound off");
        assert_true(settings()->muted);
        driver_key(SCAN_M);
        assert_false(settings()->muted);
    }
}

TEST(a_slowed_run_goes_slower_earns_stars_and_is_marked)
{
    driver_open("catcher", "1");
    driver_choose("speed", 50);
    driver_key(SCAN_SPACE);
    driver_wait(2);
    assert_between(current_run()->view.run.ticks, 58, 60);
    driver_choose("speed", 100);
    driver_wait(0.1);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    assert_true(current_run()->result.run.stars != 0 && current_run()->result.run.speed == 50);
    assert_true(open_replay_read_code("", records_replay(saves_facts(), &current_run()->result), &error));
    assert_int_equal(open_replay()->recording.speed, 50);
    driver_restart("catcher", NULL);
    driver_click("Records");
    driver_widget("Player 1");
    assert_contains(focus_find(100)->name.text, "at 50%");
}

TEST(a_remapped_key_and_button_play_and_the_old_ones_do_not)
{
    const Binding *fire = &action_game(0)->controls[2];
    open_settings();
    driver_click("Controls");
    driver_click("Fire, key");
    driver_key(SCAN_H);
    driver_click("Fire, pad button");
    driver_pad(PAD_LEFT_TRIGGER);
    driver_restart("turret", "1");
    assert_int_equal(buttons_after(SCAN_H), fire->button);
    assert_string_equal(binding_key_name(fire), "H");
    assert_int_equal(buttons_after(SCAN_SPACE), 0);
    driver_pad(PAD_LEFT_TRIGGER);
    assert_int_equal(play_input_take().of[0].buttons, fire->button);
    assert_string_equal(binding_key_name(fire), "LT");
}

TEST(a_conflict_is_shown_escape_keeps_the_old_key_and_reset_undoes_all)
{
    open_settings();
    driver_click("Controls");
    driver_click("Fire, key");
    driver_key(SCAN_ESCAPE);
    driver_click("Fire, key: Space");
    driver_key(SCAN_E);
    assert_contains(driver_news(), "also used for: Next wave");
    driver_key(SCAN_END);
    driver_wait(1);
    driver_click("Reset");
    driver_widget("Fire, key: Space");
}

TEST(flashes_come_at_most_three_a_second_and_reduced_motion_stills_the_shake)
{
    driver_open("turret", "1");
    int flashes = 0, before = 0;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        effects_set_seconds(10 + (float)tick / TICKS_PER_SECOND);
        effect_flash(COLOUR_DANGER);
        draw_begin(100, 100, 1);
        effects_draw_over();
        const Frame *frame = draw_end();
        int strength = 0;
        for (int i = 0; i < frame->vertex_count; i++)
            strength = int_max(strength, frame->vertices[i].a);
        flashes += strength > before;
        before = strength;
    }
    assert_between(flashes, 1, 3);
    effect_shake(10);
    assert_true(vec_length(effects_shake_offset()) > 0);
    driver_choose("reduced_motion", true);
    assert_true(vec_length(effects_shake_offset()) == 0);
}

TEST(a_dialog_tells_a_screen_reader_its_text_once)
{
    Buffer first = {0}, second = {0};
    open_settings();
    driver_click("About");
    app_take_speech(&first);
    app_take_speech(&second);
    assert_contains(first.data, "Pentacade " PENTACADE_VERSION);
    assert_contains(first.data, "MIT");
    assert_contains(second.data, "\"text\": \"\"");
    buffer_free(&first);
    buffer_free(&second);
}
