#include "support/test.h"

#include <string.h>

#include "arcade/daily/schedule.h"
#include "arcade/replay/share_code.h"
#include "arcade/save/export.h"
#include "arcade/save/records.h"
#include "base/date.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_screen.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/entropy.h"
#include "session/now.h"
#include "session/open_replay.h"
#include "session/packs.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"

enum { DAY_MS = 86400000 };

static Error error;
static char code[SHARE_CODE_LINK_MAX + 1];

static void finish(Skill skill)
{
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    driver_wait(2.5);
    assert_string_equal(driver_screen(), "results");
}

static void share(void)
{
    driver_click("Replay and share");
    driver_click("Share");
    if (str_equal(driver_screen(), "prompt"))
        driver_click("OK");
    const HostRequest *request = host_request_take();
    assert_int_equal(request->type, REQUEST_SHARE_CODE);
    assert_true(str_copy(code, sizeof code, request->text.data));
}

static int count_facts(FactKind kind)
{
    int count = 0;
    for (int i = 0; i < saves_facts()->count; i++)
        count += saves_facts()->items[i]->kind == kind && !fact_is_removal(saves_facts()->items[i]);
    return count;
}

static void start_daily(const char *game)
{
    app_open(&(AppRequest){0}, &error);
    driver_click("Daily");
    driver_click(game);
}

TEST(a_run_left_midway_comes_back_paused_and_ends_as_a_whole_replay)
{
    for (int game = 0; game < action_game_count(); game++) {
        driver_open(registry[game].look->id, "2");
        driver_let_bot_play(SKILL_EXPERT, 500);
        uint64_t hash = run_hash(&current_run()->view.run);
        driver_send(DEVICE_HIDDEN, 0, 0, (Vec){0, 0});
        driver_restart(NULL, NULL);
        assert_string_equal(driver_screen(), "pause");
        assert_int_equal(run_hash(&current_run()->view.run), hash);
        driver_click("Resume");
        driver_wait(1.4);
        finish(SKILL_IDLE);
        assert_true(open_replay_read_code("", records_replay(saves_facts(), &current_run()->result), &error));
        assert_int_equal(open_replay()->result.status.score, current_run()->result.run.score);
        driver_restart(NULL, NULL);
        assert_string_equal(driver_screen(), "home");
    }
}

TEST(a_suspended_run_waits_while_another_game_is_asked_for_and_goes_when_it_is_quit)
{
    driver_open("turret", "1");
    driver_wait(1);
    driver_key(SCAN_ESCAPE);
    driver_restart("aliens", NULL);
    assert_string_equal(driver_screen(), "map");
    driver_restart("turret", "1");
    driver_click("Level map");
    driver_restart(NULL, NULL);
    assert_string_equal(driver_screen(), "home");
}

TEST(a_challenge_is_checked_then_raced_on_its_seed_and_never_enters_the_records)
{
    driver_open("downward", "3");
    current_player_rename("Ann <b>");
    play_retry();
    finish(SKILL_EXPERT);
    int64_t score = current_run()->result.run.score;
    share();

    driver_start(1280, 720);
    app_paste("hello");
    assert_contains(notice_text(), "no challenge");
    Buffer message = {0};
    buffer_add_text(&message, "Beat this! https://example.org/arcade/#");
    buffer_add_text(&message, code);
    buffer_add_text(&message, ". Good luck\r\n");
    notice_close();
    app_paste(message.data);
    buffer_free(&message);
    assert_contains(driver_news(), "Downward · Level 3, Ann <b>");
    assert_int_equal(count_facts(FACT_RUN), 0);
    driver_click("Race it");
    assert_int_equal(current_run()->view.run.setup.seed, 1);
    driver_let_bot_play(SKILL_EXPERT, 300);
    driver_key(SCAN_ESCAPE);
    driver_restart(NULL, NULL);
    assert_int_equal(run_hash(&current_run()->ghost.run), run_hash(&current_run()->view.run));
    driver_click("Retry");
    finish(SKILL_EXPERT);
    assert_int_equal(current_run()->ghost.run.status.score, score);
    assert_contains(driver_news(), "Level with: Ann <b>");
    assert_int_equal(count_facts(FACT_RUN), 1);
}

TEST(a_link_whose_result_does_not_follow_from_its_inputs_is_refused)
{
    driver_open("catcher", "1");
    finish(SKILL_AVERAGE);
    Buffer forged = {0};
    Run claimed = current_run()->view.run;
    claimed.status.score += 1000;
    assert_true(share_code_write(&current_run()->recording, &claimed, &forged, &error));
    driver_start(1280, 720);
    app_paste(forged.data);
    assert_contains(notice_text(), "claims score");
    forged.data[forged.size / 3] = '\0';
    app_paste(forged.data);
    assert_contains(notice_text(), "cut short");
    assert_string_equal(driver_screen(), "home");
    buffer_free(&forged);
}

TEST(an_eased_level_shows_as_custom_and_earns_no_stars_on_the_map)
{
    driver_open("catcher", "1");
    RunSetup eased = current_run()->view.run.setup;
    assert_true(param_parse(params_find(eased.rules->level_params, "goal"), "10", eased.level.values, &error));
    play_start_run(&eased);
    finish(SKILL_EXPERT);
    share();
    driver_start(1280, 720);
    app_paste(code);
    assert_contains(driver_news(), "Custom level");
    driver_click("Race it");
    finish(SKILL_EXPERT);
    assert_int_equal(current_run()->result.run.won, 1);
    assert_int_equal(selection_progress()->stars, 0);
}

TEST(a_replay_outlives_a_change_to_its_level)
{
    driver_open("aliens", "1");
    finish(SKILL_EXPERT);
    share();
    driver_start(1280, 720);
    packs_find("aliens", "aliens")->levels[0].values[0]++;
    app_paste(code);
    assert_contains(driver_news(), "Custom level");
    assert_int_equal(open_replay()->result.status.outcome, OUTCOME_WON);
}

TEST(a_run_too_long_for_a_link_is_shared_as_a_file)
{
    driver_open("turret", "classic");
    Random random = {1};
    while (!run_over(&current_run()->view.run))
        play_tick((Input){.aim = (int16_t)random_next(&random)});
    driver_wait(2.5);
    assert_true(strlen(records_replay(saves_facts(), &current_run()->result)) > SHARE_CODE_LINK_MAX);
    driver_click("Replay and share");
    driver_click("Share");
    if (str_equal(driver_screen(), "prompt"))
        driver_click("OK");
    const HostRequest *request = host_request_take();
    assert_int_equal(request->type, REQUEST_SAVE_FILE);
    assert_true(app_open_file(request->name.text, buffer_bytes(&request->text), &error));
}

TEST(the_briefing_offers_a_race_against_ones_own_best)
{
    driver_open("catcher", "1");
    finish(SKILL_EXPERT);
    int64_t best = current_run()->result.run.score;
    driver_click("Retry");
    finish(SKILL_IDLE);
    driver_click("Level map");
    driver_click("Level 1");
    driver_wait(1);
    driver_click("Race your best");
    assert_int_equal(current_run()->rival.result.status.score, best);
}

TEST(watching_plays_pauses_speeds_up_and_seeks)
{
    driver_open("turret", "1");
    finish(SKILL_EXPERT);
    driver_click("Replay and share");
    driver_click("Watch");
    driver_wait(1);
    assert_between(replay_screen_ticks(), 58, 60);
    driver_click("×1");
    driver_wait(1);
    assert_between(replay_screen_ticks(), 176, 182);
    driver_click("Pause");
    driver_click("Seek");
    driver_wait(1);
    assert_between(replay_screen_ticks(), current_run()->result.run.ticks * 0.48,
                   current_run()->result.run.ticks * 0.52);
    driver_key(SCAN_LEFT);
    driver_click("Play");
    driver_wait(60);
    assert_int_equal(replay_screen_ticks(), current_run()->result.run.ticks);
    assert_int_equal(driver_wait(1), 0);
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_screen(), "replay");
    assert_int_equal(count_facts(FACT_RUN), 1);
}

TEST(replays_are_kept_for_the_table_each_players_best_and_the_latest_twenty)
{
    driver_start(1280, 720);
    Label ids[60];
    for (int i = 0; i < COUNT_OF(ids); i++) {
        current_player_play_as(i == 15 ? "Weaker" : "Stronger");
        driver_frame(1000);
        ids[i] = label("%s", driver_award("turret", "1", 1, 1000 - i).id);
        saves_put_file(ids[i].text, current_player_id(), "run=");
        records_prune(saves_facts(), now_unix_ms());
    }
    driver_restart(NULL, NULL);
    for (int i = 0; i < COUNT_OF(ids); i++)
        assert_int_equal(records_replay(saves_facts(), fact_set_find(saves_facts(), FACT_RUN, ids[i].text)) != NULL,
                         i < TABLE_ROWS || i == 15 || i >= 40);
}

TEST(the_daily_is_fixed_by_the_date_and_only_its_first_attempt_counts)
{
    driver_start(1280, 720);
    start_daily("Catcher");
    RunSetup first = current_run()->view.run.setup;
    assert_string_equal(first.level.id, "2027-01-15");
    driver_let_bot_play(SKILL_IDLE, 10);
    driver_key(SCAN_ESCAPE);
    driver_click("Retry");
    assert_int_equal(count_facts(FACT_RUN), 0);
    driver_click("End attempt");
    assert_int_equal(current_run()->view.run.setup.seed, first.seed);
    finish(SKILL_EXPERT);
    assert_string_equal(current_run()->result.run.pack, PRACTICE_PACK);
    assert_int_equal(selection_progress()->stars, 0);
    driver_click("Daily");
    driver_click("Copy result");
    assert_string_equal(host_request_take()->text.data,
                        "Pentacade Daily 2027-01-15\n☆☆☆ Catcher: 0\n1-day streak\ndaily=2027-01-15");

    entropy_random()->state++;
    driver_frame(DAY_MS);
    start_daily("Catcher");
    assert_int_not_equal(current_run()->view.run.setup.seed, first.seed);
    assert_string_not_equal(current_run()->view.run.setup.level.name, first.level.name);
    assert_int_equal(daily_of(driver_pack("catcher", NULL), selection_pack(), now_today() - 1).seed, first.seed);
}

TEST(a_streak_counts_any_games_daily_lasts_through_the_next_day_and_then_breaks)
{
    driver_start(1280, 720);
    for (int day = 1; day <= 3; day++) {
        start_daily(day == 2 ? "Words" : "Turret");
        if (day == 2)
            driver_solve_words(1);
        else
            finish(SKILL_IDLE);
        assert_int_equal(current_player_streak(), day);
        driver_frame(DAY_MS);
        assert_int_equal(current_player_streak(), day);
    }
    driver_frame(DAY_MS);
    assert_int_equal(current_player_streak(), 0);
}

TEST(dates_are_local_and_read_back)
{
    int32_t read = 0;
    for (int32_t day = 0; day < 60000; day += 7)
        assert_true(date_read(date_text(day).text, &read) && read == day);
    assert_string_equal(date_text(day_of(1709164800000, 0)).text, "2024-02-29");
    assert_string_equal(date_text(day_of(1709164800000, -1)).text, "2024-02-28");
    assert_false(date_read("2023-02-29", &read) || date_read("2023-1-01", &read) || date_read("classic", &read));
}

TEST(a_suspended_daily_outlives_other_runs_and_is_what_its_button_goes_on_with)
{
    driver_start(1280, 720);
    start_daily("Turret");
    driver_let_bot_play(SKILL_EXPERT, 300);
    driver_key(SCAN_ESCAPE);
    driver_frame(1000);
    driver_restart("aliens", "1");
    driver_wait(1);
    driver_key(SCAN_ESCAPE);
    driver_restart(NULL, NULL);
    driver_click("Level map");
    driver_key(SCAN_ESCAPE);
    driver_click("Daily");
    driver_click("Turret");
    assert_string_equal(driver_screen(), "pause");
    assert_int_equal(current_run()->view.run.ticks, 300);
}

TEST(an_old_export_does_not_bring_back_a_run_that_has_ended)
{
    driver_open("turret", "classic");
    driver_let_bot_play(SKILL_EXPERT, 900);
    driver_key(SCAN_ESCAPE);
    Buffer text = {0};
    export_write(saves_facts(), NULL, &text, &(Error){""});
    driver_click("Level map");
    driver_restart(NULL, NULL);
    assert_true(app_open_file("old", buffer_bytes(&text), &error));
    driver_restart(NULL, NULL);
    assert_string_equal(driver_screen(), "home");
    buffer_free(&text);
}

TEST(a_run_that_a_dropped_pack_interrupts_stays_its_own_players)
{
    driver_open("turret", "classic");
    driver_let_bot_play(SKILL_EXPERT, 900);
    assert_true(app_open_file("my.ini", bytes_of("[pack]\nid = a\ngame = aliens\n[level 1]"), &error));
    current_player_play_as("Bob");
    selection_game()->mode->start_level();
    assert_int_equal(count_facts(FACT_RUN), 0);
    current_player_play_as("Player 1");
    driver_restart(NULL, NULL);
    assert_int_equal(current_run()->view.run.ticks, 900);
}
