/* What the screens say of keys, and what they make of typed and pasted text. */
#include <stdio.h>
#include <string.h>

#include "session/key_bindings.h"
#include "support/driver.h"
#include "support/test.h"

static void open_controls(void)
{
    driver_start(1280, 720);
    driver_click("Settings");
    driver_click("Controls");
}

static void rebind(const char *slot, Scancode key)
{
    driver_click(slot);
    driver_key(key);
}

TEST(turrets_tutorial_and_upgrade_cards_name_the_keys_as_they_are_bound)
{
    open_controls();
    rebind("Fire, key", SCAN_H);
    rebind("Turn (←), key", SCAN_J);
    key_bindings_choose(action_game(0), 4, 0, SCAN_F1 + 1);
    driver_restart("turret", "1");
    driver_key(SCAN_J);
    driver_wait(3);
    assert_contains(driver_text(), "Turn with J and →, and fire with H");

    driver_restart("turret", "6");
    for (int tries = 0; tries < 600 && strstr(driver_text(), " F2 ") == NULL; tries++)
        driver_let_bot_play(SKILL_EXPERT, 5);
    assert_contains(driver_text(), " F2 ");
}

TEST(the_help_names_the_keys_that_the_layout_prints)
{
    driver_open("turret", "1");
    app_name_key(SCAN_M, ",");
    app_name_key(SCAN_P, "L");
    driver_key(SCAN_ESCAPE);
    driver_click("How to play");
    driver_key(SCAN_END);
    driver_wait(1);
    assert_contains(driver_text(), "Esc, L or Start pauses. , turns the sound");
}

TEST(a_slot_is_emptied_by_a_key_a_pad_or_a_click_and_stays_empty)
{
    open_controls();
    rebind("Fire, key", SCAN_BACKSPACE); /* which can be bound all the same */
    driver_widget("Fire, key: Backspace");
    driver_key(SCAN_DELETE);
    rebind("Fire, pad button", SCAN_ESCAPE);
    driver_pad(PAD_X);
    driver_click("Turn (←), key");
    driver_click("Leave it empty");
    driver_restart("turret", "1");
    assert_int_equal(key_bindings_read(action_game(0), 2).pad, PAD_NONE);
    driver_key(SCAN_J);
    driver_wait(3);
    assert_contains(driver_text(), "Turn with A and →, and fire with ↑");
}

TEST(a_reserved_key_is_refused_by_name_and_left_to_the_host)
{
    open_controls();
    app_reserve_key(SCAN_F11);
    driver_click("Fire, key");
    assert_false(app_event(&(DeviceEvent){.type = DEVICE_KEY_DOWN, .code = SCAN_F11}));
    assert_contains(driver_news(), "F11 belongs to the browser or the system");
    assert_contains(driver_text(), "F11 belongs");
    assert_true(app_event(&(DeviceEvent){.type = DEVICE_KEY_DOWN, .code = SCAN_F1 + 1}));
    driver_widget("Fire, key: F2");
}

TEST(a_name_that_the_font_lacks_is_warned_of_as_it_is_typed)
{
    driver_start(1280, 720);
    driver_click("Players");
    driver_click("New player");
    driver_type("Łukasz Rene\u0301");
    assert_string_equal(driver_news(), "");
    driver_type("小");
    assert_contains(driver_news(), "will show as boxes");
    assert_contains(driver_text(), "will show as boxes");
    driver_key(SCAN_BACKSPACE);
    driver_key(SCAN_BACKSPACE);
    assert_string_equal(screen_current()->text_field->get(), "Łukasz Ren");
}

static void paste_file(const char *path)
{
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    app_paste(text);
}

TEST(a_pasted_pack_or_replay_opens_as_its_file_would)
{
    driver_start(1280, 720);
    paste_file(SOURCE_FOLDER "/tests/packs/catcher.ini");
    assert_string_equal(driver_screen(), "map");
    paste_file(SOURCE_FOLDER "/tests/replays/catcher-level-1.replay");
    assert_string_equal(driver_screen(), "replay");
}
