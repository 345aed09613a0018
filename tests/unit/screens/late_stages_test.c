/* In the page, an Adventure's grids come after the first screen. */
#include "support/test.h"

#include "arcade/replay/share_code.h"
#include "base/memory.h"
#include "screens/play/play_flow.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

static Asset *file;
static Bytes contents;

/* For the next start of the arcade. */
static void withhold_stages(void)
{
    file = asset_find("levels/aliens.adventure.ini");
    contents = file->bytes;
    *file = (Asset){.path = file->path, .state = ASSET_UNASKED};
}

static void deliver_stages(void)
{
    assert_ptr_equal(app_take_wanted_asset(), file);
    app_supply_asset(file, contents);
    driver_wait(0.5);
}

static void assert_playing_stage(const char *id)
{
    assert_string_equal(current_run()->origin.table.pack, "aliens.adventure");
    assert_string_equal(current_run()->origin.table.level, id);
    assert_true(current_run()->view.run.setup.grid.row_count > 0);
}

static void leave_a_run_waiting(void)
{
    driver_open("aliens", "1-2");
    driver_let_bot_play(SKILL_EXPERT, 200);
    play_finish_later(SCREEN_HOME);
}

TEST(home_and_the_originals_need_no_stages_and_the_map_asks_for_them)
{
    withhold_stages();
    driver_open("aliens", "1");
    assert_string_equal(driver_screen(), "play");
    screen_show(SCREEN_HOME);
    driver_wait(2);
    driver_widget("Alien Landing, 0 of 90 stars");
    assert_null(app_take_wanted_asset());
    selection_remember_pack(packs_adventure_of(selection_game()->look->id));
    screen_show(SCREEN_MAP);
    driver_wait(1);
    driver_widget("Stage 1-2, locked");
    deliver_stages();
}

TEST(a_stage_waits_for_its_grid_through_a_failure_and_is_then_the_same_stage)
{
    driver_open("aliens", "1-1");
    uint64_t fingerprint = run_setup_fingerprint(&current_run()->view.run.setup);
    withhold_stages();
    driver_open("aliens", "1-1");
    assert_string_equal(driver_screen(), "loading");
    assert_ptr_equal(app_take_wanted_asset(), file);
    app_supply_asset(file, (Bytes){0});
    driver_wait(1);
    assert_contains(driver_text(), "didn't load");
    app_supply_asset(file, contents);
    driver_wait(0.5);
    assert_string_equal(driver_screen(), "play");
    assert_playing_stage("1-1");
    assert_int_equal(run_setup_fingerprint(&current_run()->view.run.setup), fingerprint);
}

TEST(a_player_who_stops_waiting_is_left_in_peace)
{
    withhold_stages();
    driver_open("aliens", "1-1");
    driver_key(SCAN_ESCAPE);
    deliver_stages();
    assert_string_equal(driver_screen(), "home");
}

TEST(a_waiting_run_resumes_as_its_stage_however_the_page_is_opened)
{
    const char *requests[][2] = {{NULL, NULL}, {"aliens", NULL}, {"aliens", "1-2"}};
    for (int i = 0; i < COUNT_OF(requests); i++) {
        leave_a_run_waiting();
        withhold_stages();
        driver_restart(requests[i][0], requests[i][1]);
        assert_string_equal(driver_screen(), "loading");
        deliver_stages();
        assert_string_equal(driver_screen(), "pause");
        assert_playing_stage("1-2");
        assert_int_equal(current_run()->view.run.ticks, 200);
    }
}

TEST(a_friends_link_to_a_stage_is_raced_as_that_stage)
{
    Buffer code = {0};
    leave_a_run_waiting();
    assert_true(share_code_write(&current_run()->recording, &current_run()->view.run, &code, &(Error){""}));
    withhold_stages();
    driver_start(1280, 720);
    app_paste(code.data);
    buffer_free(&code);
    assert_string_equal(driver_screen(), "loading");
    deliver_stages();
    driver_click("Race");
    assert_playing_stage("1-2");
}

TEST(a_file_that_is_not_the_stages_starts_nothing)
{
    withhold_stages();
    driver_open("aliens", "1-1");
    app_supply_asset(app_take_wanted_asset(), bytes_of("<html>Please sign in</html>"));
    driver_wait(1);
    assert_contains(driver_text(), "didn't load");
    app_supply_asset(file, contents);
}
