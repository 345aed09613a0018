/* The Daily's screen, calendar, medals and link, and what it keeps of the first release. */
#include "support/test.h"

#include "arcade/replay/share_code.h"
#include "base/date.h"
#include "screens/common/daily_flow.h"
#include "screens/common/medals.h"
#include "screens/play/play_flow.h"
#include "screens/words/puzzle.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/entropy.h"
#include "session/now.h"
#include "support/driver.h"
#include "support/scratch.h"

static const double DAY_MS = 86400000;

static void go_to_date(const char *date)
{
    int32_t day = 0;
    assert_true(date_read(date, &day));
    driver_frame(DAY_MS * (day - now_today()));
}

static void start_todays(const char *game)
{
    screen_show(SCREEN_HOME);
    driver_wait(0.1);
    driver_click("Daily");
    driver_click(game);
}

static void play_a_moment_and_leave(void)
{
    driver_let_bot_play(SKILL_EXPERT, 10);
    play_leave();
}

TEST(a_card_shows_the_twists_and_the_scores_that_then_decide_the_medal)
{
    driver_start(1280, 720);
    go_to_date("2027-01-04");
    driver_click("Daily");
    Label shown = label("%s", driver_news());
    driver_click("Turret");
    const RunSetup *setup = &current_run()->view.run.setup;
    assert_int_equal(setup->modifiers.count, 2);
    for (int i = 0; i < setup->modifiers.count; i++)
        assert_contains(shown.text, tr_named("modifier.%s.name", setup->modifiers.items[i].id));
    assert_contains(shown.text, label("Gold medal: %s.", tr_number(setup->level.goals[2].target).text).text);

    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_wait(4);
    int64_t score = current_run()->result.run.score;
    int medal = 1 + (score >= setup->level.goals[1].target) + (score >= setup->level.goals[2].target);
    assert_contains(driver_text(), medal_name(medal));
    assert_int_equal(medal_of_day(now_today()), medal);
    driver_click("Daily");
    driver_click("Calendar");
    driver_widget(label("Today, %s", medal_name(medal)).text);
}

TEST(a_past_day_is_practised_from_the_calendar_and_wins_no_medal_and_mends_no_streak)
{
    driver_start(1280, 720);
    driver_click("Daily");
    driver_click("Calendar");
    driver_click("Month: January 2027. Next");
    assert_string_equal(driver_news(), "January 2027");
    driver_click("Yesterday");
    driver_click("Alien Landing");
    play_a_moment_and_leave();
    assert_string_equal(current_run()->origin.table.pack, PRACTICE_PACK);
    assert_string_equal(current_run()->origin.table.level, "2027-01-14");
    assert_contains(driver_news(), "Thursday, 14 Jan");

    driver_click("Words");
    driver_solve_words(puzzle()->board.answer_count);
    AppPlace place = app_place();
    app_open(&(AppRequest){.game = place.game.text, .pack_id = place.pack.text, .level = place.level.text},
             &(Error){""});
    assert_int_equal(puzzle_words_found(), puzzle()->board.answer_count);
    assert_int_equal(medal_of_day(now_today() - 1), MEDAL_UNPLAYED);
    assert_int_equal(current_player_streak(), 0);
    app_go_back();
    driver_click("Today");
    assert_contains(driver_news(), "Friday, 15 Jan");
    driver_frame(DAY_MS);
    assert_contains(driver_news(), "Saturday, 16 Jan");
}

TEST(a_copied_result_opens_its_day_and_sets_a_run_aside)
{
    driver_start(1280, 720);
    start_todays("Words");
    driver_solve_words(puzzle()->board.answer_count);
    app_go_back();
    driver_click("Copy result");
    Label copied = label("%s", host_request_take()->text.data);
    assert_contains(copied.text, "★★★ Words");
    assert_contains(copied.text, "🥇");

    driver_open("aliens", "1");
    go_to_date("2027-02-01");
    driver_let_bot_play(SKILL_EXPERT, 100);
    app_paste(copied.text);
    assert_contains(driver_news(), "Friday, 15 Jan");
    assert_non_null(waiting_run_find("aliens", NULL, NULL));
    app_paste("Try https://example.org/#daily%3D2026-12-19, it's good");
    assert_contains(driver_news(), "Saturday, 19 Dec 2026");
    app_paste("daily=2027-02-02");
    assert_contains(driver_news(), "Monday, 1 Feb");
    assert_contains(driver_text(), "opens on 2 Feb");
    Error error;
    assert_false(app_open_file("link", bytes_of("daily=2027-02"), &error));
    assert_contains(error.message, "cut short");
}

TEST(a_streak_and_medals_of_the_first_release_go_on_into_the_new_daily)
{
    driver_start(1280, 720);
    go_to_date("2026-12-20");
    Buffer text = scratch_read(SOURCE_FOLDER "/tests/released/1/progress.pentacade");
    assert_true(app_open_file("progress.pentacade", buffer_bytes(&text), &(Error){""}));
    buffer_free(&text);
    current_player_play_as("Ann");
    entropy_random()->state++; /* or new runs would get the ids of the save's, which this driver made */
    assert_int_equal(medal_of_day(now_today() - 2), MEDAL_NONE);
    assert_string_equal(medal_name(medal_of_day(now_today() - 1)), "Silver medal");
    for (int streak = 2; now_today() <= DAILY_FIRST_DAY + 1; streak++, driver_frame(DAY_MS)) {
        assert_int_equal(current_player_streak(), streak);
        start_todays("Downward");
        assert_int_equal(current_run()->view.run.setup.modifiers.count, now_today() < DAILY_FIRST_DAY ? 0 : 2);
        play_a_moment_and_leave();
    }
    assert_int_equal(current_player_streak(), 15);
}

TEST(the_first_releases_daily_of_a_later_date_is_still_resumed_and_raced_as_that_days)
{
    driver_start(1280, 720);
    Daily borrowed = daily_borrowed(driver_pack("turret", NULL), now_today());
    RunSetup setup = daily_setup(&borrowed);
    play_start_run(&setup);
    driver_let_bot_play(SKILL_EXPERT, 200);
    Buffer code = {0};
    assert_true(share_code_write(&current_run()->recording, &current_run()->view.run, &code, &(Error){""}));
    play_finish_later(SCREEN_HOME);
    start_todays("Turret");
    assert_int_equal(current_run()->view.run.ticks, 200);
    assert_string_equal(current_run()->origin.table.pack, DAILY_PACK);

    driver_start(1280, 720);
    app_paste(code.data);
    buffer_free(&code);
    assert_contains(driver_news(), "Turret · Daily");
}

/* As in the page, for the next start of the arcade. Returns the file as it was. */
static Asset withhold(const char *path)
{
    Asset whole = *asset_find(path);
    *asset_find(path) = (Asset){.path = whole.path, .state = ASSET_UNASKED};
    return whole;
}

static void deliver(Asset whole)
{
    assert_string_equal(driver_screen(), "loading");
    assert_ptr_equal(app_take_wanted_asset(), asset_find(whole.path));
    app_supply_asset(asset_find(whole.path), whole.bytes);
    driver_wait(0.5);
}

TEST(a_daily_waits_for_its_word_or_its_stage_and_so_does_one_that_was_left)
{
    Asset words = withhold("words/en-daily.text"), stages = withhold("levels/turret.adventure.ini");
    driver_start(1280, 720);
    assert_null(app_take_wanted_asset());
    start_todays("Turret");
    deliver(stages);
    driver_let_bot_play(SKILL_EXPERT, 200);
    int32_t ticks = current_run()->view.run.ticks;
    play_finish_later(SCREEN_HOME);
    start_todays("Words");
    deliver(words);
    assert_string_equal(word_text(&puzzle()->entry.tiles).text, "courage");

    withhold(stages.path);
    driver_restart(NULL, NULL);
    deliver(stages);
    assert_int_equal(current_run()->view.run.ticks, ticks);
    assert_string_equal(current_run()->origin.table.pack, DAILY_PACK);
}
