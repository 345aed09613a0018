/* A page's address and its Back button, as the core sees them. */
#include "screens/words/puzzle.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/test.h"

static const char *or_null(const Label *text)
{
    return text->text[0] != '\0' ? text->text : NULL;
}

/* Leaves for home as a closing page would, and opens the address that the page had. */
static void reload(void)
{
    AppPlace place = app_place();
    driver_send(DEVICE_HIDDEN, 0, 0, (Vec){0, 0});
    driver_restart(NULL, NULL);
    AppRequest request = {.game = or_null(&place.game),
                          .pack_id = or_null(&place.pack),
                          .level = or_null(&place.level),
                          .leaves_run_waiting = !place.in_run};
    assert_int_equal(app_open(&request, &(Error){""}), APP_OPENED);
    driver_wait(1);
}

static void assert_back_leads_to(const char *screen, int depth)
{
    app_go_back();
    assert_string_equal(driver_screen(), screen);
    assert_int_equal(app_place().depth, depth);
}

TEST(back_leads_from_a_run_to_home_a_step_at_a_time_and_keeps_the_run)
{
    driver_open("turret", "5");
    driver_wait(1);
    int32_t ticks = current_run()->view.run.ticks;
    assert_back_leads_to("pause", 2);
    driver_click("Settings");
    driver_click("Controls");
    assert_back_leads_to("settings", 3);
    assert_back_leads_to("pause", 2);
    assert_back_leads_to("map", 1);
    assert_back_leads_to("home", 0);
    reload();
    assert_string_equal(driver_screen(), "home");
    driver_restart("turret", "5");
    assert_string_equal(driver_screen(), "pause");
    assert_int_equal(current_run()->view.run.ticks, ticks);
}

TEST(back_leaves_a_briefing_results_and_a_word_and_is_not_taken_for_a_key)
{
    driver_open("aliens", NULL);
    driver_click("Stage 1-1");
    assert_back_leads_to("map", 1);
    assert_int_equal(input_state.using, USING_MOUSE);
    driver_open("aliens", "1");
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_wait(3);
    assert_string_equal(driver_screen(), "results");
    assert_string_equal(app_place().level.text, ""); /* or a reload would start it again */
    assert_back_leads_to("map", 1);
    driver_open("words", "3");
    driver_type("e");
    assert_back_leads_to("map", 1);
}

TEST(a_reload_comes_back_to_a_run_and_to_a_map)
{
    driver_open("turret", "5");
    driver_wait(1);
    reload();
    assert_string_equal(driver_screen(), "pause");
    app_go_back();
    reload();
    assert_string_equal(driver_screen(), "map");
}

static void assert_reload_keeps_the_board(void)
{
    BoardId before = puzzle()->id;
    reload();
    assert_string_equal(driver_screen(), "words");
    assert_string_equal(puzzle()->id.pack, before.pack);
    assert_string_equal(puzzle()->id.level, before.level);
}

TEST(a_reload_comes_back_to_free_play_the_daily_and_a_level_in_the_other_language)
{
    driver_open("words", NULL);
    driver_click("Free play");
    driver_type("Картина");
    driver_key(SCAN_ENTER);
    assert_string_equal(app_place().pack.text, "free");
    assert_reload_keeps_the_board();

    driver_start(1280, 720);
    driver_click("Daily");
    driver_click("Words");
    assert_reload_keeps_the_board();
    assert_back_leads_to("daily", 1);

    app_open(&(AppRequest){.game = "words", .pack_id = "words-ru", .level = "2"}, &(Error){""});
    assert_string_equal(puzzle()->id.pack, "words-ru");
    assert_reload_keeps_the_board();
}

TEST(an_address_with_a_pack_that_is_not_here_says_so)
{
    Error error;
    driver_start(1280, 720);
    assert_int_equal(app_open(&(AppRequest){.game = "turret", .pack_id = "free", .level = "1"}, &error),
                     APP_BAD_REQUEST);
    assert_contains(error.message, "no level pack \"free\" for turret");
    assert_int_equal(app_open(&(AppRequest){.game = "words", .pack_id = "free", .level = "1"}, &error),
                     APP_BAD_REQUEST);
    assert_string_equal(driver_screen(), "home");
}

TEST(a_reload_comes_back_to_whichever_of_a_games_two_maps_was_up)
{
    for (int adventure = 0; adventure <= 1; adventure++) {
        driver_start(1280, 720);
        const Pack *originals = driver_pack("aliens", NULL);
        const Pack *pack = adventure ? packs_adventure_of("aliens") : originals;
        Label id = label("%s", pack->id), level = label("%s", pack->levels[1].id);
        app_open(&(AppRequest){.game = "aliens", .level = level.text}, &(Error){""});
        assert_string_equal(app_place().pack.text, "");
        assert_string_equal(app_place().level.text, level.text);
        app_go_back();
        app_go_back();
        reload();
        assert_string_equal(driver_screen(), "map");
        assert_string_equal(selection_pack()->id, id.text);
    }
}
