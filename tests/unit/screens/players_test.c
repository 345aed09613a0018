#include "support/test.h"

#include <string.h>

#include "arcade/save/export.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/common/text_prompt.h"
#include "session/current_player.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"

static const char *const awkward_names[] = {"O'Neil \"Jr\"", "%s%n",     "<b>",  "=1+1",
                                            "a]b",           "x; y # z", "Ёжик", "{1}\\n"};

static Error error;

static void name_by(const char *button, const char *name)
{
    driver_click(button);
    app_set_text(name);
    driver_key(SCAN_ENTER);
}

static int stars(void)
{
    return selection_totals_of(&registry[0]).stars;
}

static Buffer exported(void)
{
    Buffer text = {0};
    export_write(saves_facts(), NULL, &text, &error);
    return text;
}

static void start_with_progress(void)
{
    driver_start(1280, 720);
    for (int i = 0; i < COUNT_OF(awkward_names); i++) {
        current_player_play_as(awkward_names[i]);
        driver_award("turret", "1", 3, 100 * i);
    }
    app_open(&(AppRequest){"words", "40"}, &error);
    driver_type("heart");
    driver_key(SCAN_ENTER);
    app_open(&(AppRequest){"catcher", "1", "1"}, &error);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
}

TEST(a_first_start_plays_under_a_default_name_and_saves_nobody_until_there_is_progress)
{
    driver_start(1280, 720);
    driver_widget("Players, now Player 1");
    assert_int_equal(app_unsaved_count(), 0);
    driver_award("turret", "1", 7, 10);
    driver_restart(NULL, NULL);
    assert_int_equal(stars(), 3);
}

TEST(players_have_their_own_progress_and_reusing_a_name_goes_on_with_it)
{
    driver_start(1280, 720);
    driver_click("Players");
    name_by("Rename", "Анна");
    driver_award("turret", "1", 7, 10);
    name_by("New player", "  Bob ");
    assert_int_equal(stars(), 0);
    driver_restart(NULL, NULL);
    driver_click("Players, now Bob");
    name_by("Rename", "анна");
    assert_contains(driver_news(), "already called");
    driver_key(SCAN_ESCAPE);
    name_by("New player", "АННА");
    assert_int_equal(stars(), 3);
    driver_click("Bob");
    assert_int_equal(stars(), 0);
}

TEST(a_name_that_is_empty_or_too_long_is_refused)
{
    driver_start(1280, 720);
    driver_click("Players");
    name_by("New player", " \t");
    assert_contains(driver_news(), "Type a name");
    name_by("OK", "abcdefghijklmnopqrstu");
    assert_contains(driver_news(), "20");
    assert_int_equal(app_unsaved_count(), 0);
}

TEST(a_name_can_be_entered_by_a_pad_alone)
{
    driver_start(1280, 720);
    driver_click("Players");
    driver_click("New player");
    driver_pad(PAD_DOWN);
    driver_pad(PAD_A);
    driver_pad(PAD_RIGHT);
    driver_pad(PAD_A);
    Label typed = label("%s", screen_current()->text_field->get());
    driver_pad(PAD_START);
    assert_int_equal(strlen(typed.text), 2);
    assert_string_equal(current_player_name(), typed.text);
}

TEST(deleting_asks_first_and_an_import_offers_to_restore)
{
    driver_start(1280, 720);
    driver_award("turret", "1", 7, 10);
    Buffer text = exported();
    driver_click("Players");
    driver_click("Delete");
    driver_key(SCAN_ENTER);
    assert_int_equal(stars(), 3);
    driver_click("Delete");
    driver_click("Delete");
    assert_int_equal(stars(), 0);
    assert_true(app_open_file("a", buffer_bytes(&text), &error));
    assert_int_equal(stars(), 0);
    driver_click("Restore");
    assert_int_equal(stars(), 3);
    buffer_free(&text);
}

TEST(export_wipe_and_import_gives_the_same_and_importing_twice_changes_nothing)
{
    start_with_progress();
    Buffer before = exported();
    driver_start(1280, 720);
    assert_true(app_open_file("a", buffer_bytes(&before), &error));
    Buffer after = exported();
    assert_string_equal(after.data, before.data);
    assert_int_equal(stars(), 2);
    for (int i = 0; i < COUNT_OF(awkward_names); i++)
        assert_string_equal(player_named(saves_facts(), awkward_names[i])->player.name, awkward_names[i]);
    int unsaved = app_unsaved_count();
    assert_true(app_open_file("a", buffer_bytes(&before), &error));
    assert_int_equal(app_unsaved_count(), unsaved);
    assert_contains(notice_text(), "nothing new");
    buffer_free(&before);
    buffer_free(&after);
}

TEST(an_export_that_has_been_through_notepad_still_imports)
{
    start_with_progress();
    Buffer plain = exported(), edited = {0};
    buffer_add_text(&edited, "\xEF\xBB\xBF");
    for (const char *at = plain.data; *at != '\0'; at++)
        buffer_add(&edited, *at == '\n' ? " \r\n" : at, *at == '\n' ? 3 : 1);
    driver_start(1280, 720);
    assert_true(app_open_file("a", buffer_bytes(&edited), &error));
    assert_int_equal(stars(), 2);
    buffer_free(&plain);
    buffer_free(&edited);
}

TEST(a_damaged_or_newer_export_imports_nothing)
{
    start_with_progress();
    Buffer text = exported();
    driver_start(1280, 720);
    for (size_t size = 10; size < (size_t)text.size - 2; size += 97)
        assert_false(app_open_file("a", (Bytes){buffer_bytes(&text).data, size}, &error));
    strstr(text.data, "score = 700")[8] = '9';
    assert_false(app_open_file("a", buffer_bytes(&text), &error));
    assert_contains(notice_text(), "damaged");
    strstr(text.data, "format = 1")[9] = '9';
    assert_false(app_open_file("a", buffer_bytes(&text), &error));
    assert_contains(notice_text(), "newer");
    assert_int_equal(saves_facts()->count, 0);
    buffer_free(&text);
}

TEST(two_players_of_one_name_are_told_apart)
{
    driver_start(1280, 720);
    driver_award("turret", "1", 7, 10);
    app_load_fact(&(Fact){FACT_PLAYER, "zz", 1, .player.name = "Player 1"});
    assert_string_equal(player_named(saves_facts(), "Player 1 (2)")->id, "zz");
    assert_int_equal(stars(), 3);
}

TEST(awkward_names_are_shown_as_they_are)
{
    start_with_progress();
    app_open(&(AppRequest){.game = "turret", .pack_id = "turret"}, &error);
    driver_click("Records");
    driver_click("Mode: Classic. Next");
    driver_click("Mode: Daily. Next");
    for (int i = 0; i < COUNT_OF(awkward_names); i++)
        driver_widget(awkward_names[i]);
}
