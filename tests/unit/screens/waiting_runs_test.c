/* A run that is left unfinished belongs to its player, and waits for them. */
#include "support/test.h"

#include <string.h>

#include "arcade/replay/share_code.h"
#include "arcade/save/daily.h"
#include "arcade/save/records.h"
#include "screens/common/notice.h"
#include "screens/words/puzzle.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/now.h"
#include "session/saves.h"
#include "support/driver.h"
#include "support/scratch.h"

enum { DAY_MS = 86400000 };

static Error error;
static char link[SHARE_CODE_LINK_MAX + 1];

static int32_t ticks(void)
{
    return current_run()->view.run.ticks;
}

static int count_runs(const char *pack)
{
    int count = 0;
    for (int i = 0; i < saves_facts()->count; i++)
        count += saves_facts()->items[i]->kind == FACT_RUN && str_equal(saves_facts()->items[i]->run.pack, pack);
    return count;
}

static void finish(Skill skill)
{
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    driver_wait(2.5);
    assert_string_equal(driver_screen(), "results");
}

static void open_daily(const char *game)
{
    driver_click("Daily");
    driver_click(game);
}

static void pause_after(int count)
{
    driver_let_bot_play(SKILL_EXPERT, count);
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_screen(), "pause");
}

/* Finishes the run on screen, and leaves its code in `link`. */
static void make_link(void)
{
    finish(SKILL_EXPERT);
    assert_true(str_copy(link, sizeof link, records_replay(saves_facts(), &current_run()->result)));
}

/* ---- Another window is this one at another time: its facts are carried over as a store would carry them ---- */

static Buffer all_facts(void)
{
    Buffer text = {0};
    for (int i = 0; i < saves_facts()->count; i++)
        fact_write(saves_facts()->items[i], &text);
    return text;
}

static void take_in(Buffer *text)
{
    Ini ini;
    assert_true(ini_parse(&ini, "other window", buffer_bytes(text), &error));
    for (int i = 0; i < ini.section_count; i++) {
        Fact fact;
        assert_true(fact_read(&fact, &ini, &ini.sections[i], &error));
        app_load_fact(&fact);
    }
    ini_free(&ini);
    buffer_free(text);
    driver_frame(16);
}

static void pause_a_daily(void)
{
    driver_start(1280, 720);
    open_daily("Turret");
    pause_after(600);
}

static void delete_player_elsewhere(void)
{
    Fact marker = *fact_set_find(saves_facts(), FACT_PLAYER, current_player_id());
    marker.player.deleted = 1;
    marker.time = now_unix_ms() + 1;
    app_load_fact(&marker);
}

TEST(racing_a_link_sets_a_paused_daily_aside_unspent)
{
    driver_open("catcher", "1");
    make_link();
    pause_a_daily();
    app_paste(link);
    driver_click("Race it");
    finish(SKILL_IDLE);
    assert_int_equal(count_runs(DAILY_PACK), 0);
    driver_click("Level map");
    driver_click("Back");
    open_daily("Turret");
    assert_int_equal(ticks(), 600);
    driver_click("Resume");
    finish(SKILL_IDLE);
    assert_int_equal(count_runs(DAILY_PACK), 1);
}

TEST(a_level_that_a_race_set_aside_goes_on_from_its_briefing_from_home_and_from_replays)
{
    const char *ways[][3] = {
        {"Turret", "Level 1", "Continue"}, {"Continue: Turret"}, {"Records", "Replays", "Paused"}};
    driver_open("catcher", "1");
    make_link();
    for (int way = 0; way < COUNT_OF(ways); way++) {
        driver_open("turret", "1");
        pause_after(600);
        app_paste(link);
        driver_click("Race it");
        driver_key(SCAN_ESCAPE);
        driver_click("Level map");
        driver_click("Back");
        for (int step = 0; step < COUNT_OF(ways[way]) && ways[way][step] != NULL; step++) {
            driver_wait(0.5);
            driver_click(ways[way][step]);
        }
        assert_string_equal(driver_screen(), "pause");
        assert_int_equal(ticks(), 600);
    }
}

TEST(racing_a_link_to_todays_daily_asks_first_and_is_practice_while_the_attempt_waits)
{
    driver_start(1280, 720);
    open_daily("Turret");
    make_link();
    driver_start(1280, 720);
    app_paste(link);
    driver_click("Race it");
    assert_string_equal(driver_screen(), "confirm");
    assert_contains(driver_news(), "one attempt");
    driver_click("Race it");
    finish(SKILL_IDLE);
    assert_int_equal(count_runs(DAILY_PACK), 1);

    pause_a_daily();
    app_paste(link);
    driver_click("Race it");
    finish(SKILL_IDLE);
    assert_int_equal(count_runs(DAILY_PACK), 0);
    assert_int_equal(count_runs(PRACTICE_PACK), 1);
}

TEST(a_run_that_another_window_finishes_has_one_record_and_leaves_this_ones_pause)
{
    pause_a_daily();
    driver_restart(NULL, NULL);
    driver_click("Resume");
    finish(SKILL_EXPERT);
    int64_t score = current_run()->result.run.score;
    Buffer other = all_facts();

    pause_a_daily();
    take_in(&other);
    assert_string_equal(driver_screen(), "home");
    assert_contains(notice_text(), "another window");
    assert_int_equal(count_runs(DAILY_PACK) + count_runs(PRACTICE_PACK), 1);
    assert_int_equal(daily_attempt(saves_facts(), current_player_id(), "turret", now_today())->run.score, score);
}

TEST(a_paused_run_follows_another_window_that_plays_it_on)
{
    pause_a_daily();
    driver_restart(NULL, NULL);
    driver_click("Resume");
    pause_after(300);
    Buffer other = all_facts();

    pause_a_daily();
    take_in(&other);
    assert_string_equal(driver_screen(), "pause");
    assert_int_equal(ticks(), 900);
}

TEST(two_windows_that_both_finish_a_run_record_it_once)
{
    pause_a_daily();
    driver_click("Resume");
    finish(SKILL_EXPERT);
    int64_t score = current_run()->result.run.score;
    Buffer other = all_facts();

    pause_a_daily();
    driver_click("Resume");
    take_in(&other);
    finish(SKILL_IDLE);
    assert_int_equal(count_runs(DAILY_PACK) + count_runs(PRACTICE_PACK), 1);
    assert_int_equal(daily_attempt(saves_facts(), current_player_id(), "turret", now_today())->run.score, score);
}

TEST(the_pause_names_its_player_and_leads_home_with_the_run_kept)
{
    driver_start(1280, 720);
    current_player_rename("Ann");
    open_daily("Turret");
    pause_after(600);
    driver_restart(NULL, NULL);
    assert_non_null(screen_current()->news);
    assert_contains(driver_news(), "Ann · Daily");
    driver_click("Finish later");
    assert_string_equal(driver_screen(), "home");
    current_player_play_as("Bob");
    open_daily("Turret");
    assert_int_equal(ticks(), 0);
    finish(SKILL_IDLE);
    current_player_play_as("Ann");
    assert_null(daily_attempt(saves_facts(), current_player_id(), "turret", now_today()));
    driver_restart(NULL, NULL);
    assert_int_equal(ticks(), 600);
}

TEST(a_daily_resumed_days_later_does_not_claim_to_be_todays)
{
    pause_a_daily();
    driver_frame(3.0 * DAY_MS);
    driver_restart(NULL, NULL);
    driver_click("Retry");
    assert_contains(driver_news(), "Daily, 15 Jan");
    assert_null(strstr(driver_news(), "today"));
}

TEST(what_a_player_deleted_in_another_window_goes_on_to_score_is_nobody_elses)
{
    const char *games[] = {"turret", "words"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        driver_start(1280, 720);
        current_player_play_as("Bob");
        Label bob = label("%s", current_player_id());
        current_player_play_as("Ann");
        app_open(&(AppRequest){.game = games[i], .level = "1"}, &error);
        driver_frame(16);
        delete_player_elsewhere();
        if (str_equal(games[i], "words"))
            driver_solve_words(puzzle()->board.counted);
        else
            finish(SKILL_EXPERT);
        int scored = 0;
        for (int fact = 0; fact < saves_facts()->count; fact++) {
            assert_string_not_equal(saves_facts()->items[fact]->owner, bob.text);
            scored += saves_facts()->items[fact]->owner[0] != '\0';
        }
        assert_true(scored > 0);
    }
}

TEST(player_1_stays_when_a_second_player_is_made_before_any_play)
{
    driver_start(1280, 720);
    driver_click("Players");
    driver_click("New player");
    driver_type("Bob");
    driver_key(SCAN_ENTER);
    driver_restart(NULL, NULL);
    assert_string_equal(current_player_name(), "Bob");
    assert_non_null(player_named(saves_facts(), "Player 1"));
}

TEST(a_friend_with_my_name_is_not_earlier_me_and_i_am_under_any_name)
{
    driver_open("catcher", "1");
    make_link();
    current_player_rename("Ann");
    app_paste(link);
    driver_click("Race it");
    finish(SKILL_IDLE);
    assert_contains(driver_news(), "Earlier you");

    driver_start(1280, 720);
    driver_restart(NULL, NULL); /* which gives other ids */
    app_paste(link);
    driver_click("Race it");
    finish(SKILL_IDLE);
    assert_contains(driver_news(), "behind: Player 1");
}

TEST(the_first_share_asks_for_a_name_and_the_second_does_not)
{
    const char *names[] = {"Ann", "Player 1"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        driver_open("catcher", "1");
        finish(SKILL_EXPERT);
        driver_click("Replay and share");
        driver_click("Share");
        assert_string_equal(driver_screen(), "prompt");
        driver_type(names[i]);
        driver_key(SCAN_ENTER);
        assert_true(str_copy(link, sizeof link, host_request_take()->text.data));
        driver_click("Share");
        assert_string_equal(host_request_take()->text.data, link);
        driver_start(1280, 720);
        app_paste(link);
        assert_contains(driver_news(), names[i]);
    }
}

TEST(a_challenge_whose_dialog_was_closed_is_under_replays_once)
{
    driver_open("catcher", "1");
    current_player_rename("Ann");
    driver_key(SCAN_ESCAPE);
    driver_click("Retry");
    make_link();
    driver_start(1280, 720);
    for (int i = 0; i < 2; i++) {
        app_paste(link);
        driver_click("Close");
    }
    driver_restart(NULL, NULL);
    assert_int_equal(fact_set_files(saves_facts(), "challenge-").count, 1);
    driver_click("Records");
    driver_click("Replays");
    driver_click("Ann");
    assert_contains(driver_news(), "Catcher · Level 1, Ann");
}

TEST(a_kill_at_any_moment_of_a_run_loses_under_ten_seconds)
{
    for (int seconds = 11; seconds < 30; seconds += 3) {
        driver_open("turret", "1");
        driver_wait(seconds);
        int32_t reached = ticks();
        driver_restart(NULL, NULL);
        assert_string_equal(driver_screen(), "pause");
        assert_between(ticks(), reached - 10 * TICKS_PER_SECOND, reached);
    }
}

TEST(a_run_closed_after_an_hour_has_its_score_recorded_once_and_the_player_is_told)
{
    Buffer pack = scratch_read(SOURCE_FOLDER "/tests/packs/endless-hour.ini");
    driver_start(1280, 720);
    app_open(&(AppRequest){.level = "1", .pack_file = "hour.ini", .pack = buffer_bytes(&pack)}, &error);
    pause_after(6000);
    for (int i = 0; i < 2; i++) {
        driver_click("Resume");
        pause_after(i == 0 ? RECORDING_TICKS_MAX : 6000);
        assert_contains(notice_text(), "over an hour");
        notice_close();
    }
    int32_t score = current_run()->view.run.status.score;
    assert_true(score > 0);
    driver_restart(NULL, NULL);
    assert_string_equal(driver_screen(), "home");
    assert_contains(notice_text(), tr_number(score).text);
    assert_int_equal(count_runs("long"), 1);
    driver_restart(NULL, NULL);
    assert_string_equal(notice_text(), "");
    buffer_free(&pack);
}
