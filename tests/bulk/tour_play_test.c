/* The Tour as it is played, killed, shared and played in two windows. */
#include "support/test.h"

#include <string.h>

#include "app/redraw.h"
#include "arcade/replay/replay.h"
#include "arcade/save/import.h"
#include "arcade/save/records.h"
#include "host/desktop/database.h"
#include "screens/common/emblems.h"
#include "screens/common/labels.h"
#include "screens/common/notice.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_dialog.h"
#include "session/current_feats.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/scratch.h"
#include "support/tour_driver.h"

static Label folder; /* of the database */

static void start_tour(uint32_t seed)
{
    folder = scratch_folder();
    driver_start(1280, 720);
    assert_int_equal(app_open(&(AppRequest){.seed = label("%u", seed).text}, &(Error){""}), APP_OPENED);
    driver_click("Tour");
    driver_click("Start a Tour");
}

static uint64_t hash_of(const char *text)
{
    Hash hash = hash_start();
    hash_add_text(&hash, text);
    return hash.value;
}

static void ignore_fact(const Fact *fact)
{
    (void)fact;
}

static void load_database(void)
{
    Database database = {.folder = folder.text};
    assert_int_equal(database_open(&database, app_load_fact, &(Error){""}), DATABASE_OK);
    database_close(&database);
}

/* The database gets what the arcade had queued for it, and the arcade no chance to queue more. */
static void kill_and_come_back(void)
{
    uint64_t saved = hash_of(tour_driver_text());
    Database database = {.folder = folder.text};
    assert_int_equal(database_open(&database, ignore_fact, &(Error){""}), DATABASE_OK);
    assert_int_equal(database_save(&database, app_unsaved_fact, app_unsaved_count(), &(Error){""}), DATABASE_OK);
    database_close(&database);
    driver_restart_from(load_database, (AppRequest){0});
    if (str_equal(driver_screen(), "pause"))
        driver_click("Finish later");
    driver_click("Tour");
    assert_string_equal(driver_screen(), "tour");
    assert_int_equal(hash_of(tour_driver_text()), saved);
}

/* Of the names of the controls, which say what every perk and door is. */
static uint64_t hash_of_offers(void)
{
    Hash hash = hash_start();
    app_list_widgets();
    for (int i = 0; i < focus_widget_count(); i++)
        hash_add_text(&hash, focus_widget(i)->name.text);
    return hash.value;
}

static void kill_between_stages(void)
{
    uint64_t offers = hash_of_offers();
    kill_and_come_back();
    assert_int_equal(hash_of_offers(), offers);
}

static void kill_in_a_stage(void)
{
    Label id = current_run()->id;
    int32_t ticks = current_run()->view.run.ticks;
    uint64_t state = run_hash(&current_run()->view.run);
    kill_and_come_back();
    driver_click("Resume");
    assert_string_equal(current_run()->id.text, id.text);
    assert_int_equal(current_run()->origin.kind, ORIGIN_TOUR);
    assert_int_equal(current_run()->view.run.ticks, ticks);
    assert_int_equal(run_hash(&current_run()->view.run), state);
}

/* By way of a replay's file, as `verify` reads it. */
static void check_replay(const Fact *result)
{
    static Replay read;
    const Modifiers *played = &current_run()->view.run.setup.modifiers;
    Buffer file = {0};
    assert_true(replay_dialog_load(result));
    assert_true(replay_write(&open_replay()->recording, &open_replay()->result, &file, &(Error){""}));
    assert_true(replay_read(&read.recording, &read.result, "stage", buffer_bytes(&file), &(Error){""}));
    buffer_free(&file);
    assert_int_equal(run_hash(&read.result), run_hash(&current_run()->view.run));
    assert_true(played->count > 0);
    assert_int_equal(read.recording.setup.modifiers.count, played->count);
    for (int i = 0; i < played->count; i++)
        assert_string_equal(read.recording.setup.modifiers.items[i].id, played->items[i].id);
    assert_int_equal(run_origin_of(&read.recording.setup).kind, ORIGIN_TOUR);
}

static void play_stage_with_kills(Skill skill)
{
    int attempts = current_tour()->attempt_count;
    kill_between_stages();
    tour_driver_enter(attempts % TOUR_OFFERS, 0);
    kill_in_a_stage();
    driver_let_bot_play(skill, 200);
    run_saving_suspend(); /* as the play screen does every few seconds */
    kill_in_a_stage();
    driver_let_bot_play(skill, RUN_TICKS_DEFAULT);
    check_replay(&current_run()->result);
    assert_int_equal(current_tour()->attempt_count, attempts + 1);
    assert_int_equal(current_tour()->attempts[attempts].outcome, current_run()->view.run.status.outcome);
    assert_int_equal(waiting_runs_count(), 0);
    assert_string_equal(current_run()->result.run.pack, TOUR_PACK);
    assert_int_equal(current_run()->result.run.stars, 0);
    if (!tour_is_over(current_tour()))
        kill_and_come_back(); /* before the results are up */
}

TEST(a_won_tour_survives_a_kill_at_every_step_and_its_stages_verify)
{
    for (uint32_t seed = 1; seed == 1 || tour_phase(current_tour()) != TOUR_WON; seed++) {
        assert_true(seed < 20);
        start_tour(seed);
        assert_int_equal(current_tour()->terms.perks, current_feats_perks());
        while (!tour_is_over(current_tour()))
            play_stage_with_kills(SKILL_EXPERT);
    }
    int32_t score = tour_score(current_tour());
    driver_restart(NULL, NULL);
    for (const GameEntry *game = registry; game < registry + registry_count; game++)
        assert_int_equal(selection_totals_of(game).stars, 0);
    driver_click("Tour");
    driver_widget("Rank 2, chosen");
    driver_widget("Rank 3, locked");
    driver_click("Won · Rank 1");
    assert_contains(driver_text(), "You won the Tour!");
    assert_contains(driver_news(), tr_number(score).text);
}

TEST(a_lost_tour_survives_them_too)
{
    start_tour(1);
    while (!tour_is_over(current_tour()))
        play_stage_with_kills(SKILL_IDLE);
    assert_int_equal(tour_hearts(current_tour()), 0);
    driver_restart(NULL, NULL);
    assert_null(current_tour_records()->current);
    assert_int_equal(current_tour_records()->finished, 1);
    assert_int_equal(tour_records_open_ranks(current_tour_records()), 1);
}

TEST(an_export_carries_the_records_and_the_tour_under_way_with_its_stage)
{
    Buffer file = {0};
    driver_start(1280, 720);
    tour_driver_show((TourTerms){1, 1}, "AAAAAAAAA");
    tour_driver_show((TourTerms){2, 2}, "Ax");
    tour_driver_enter(0, 0);
    driver_let_bot_play(SKILL_EXPERT, 200);
    run_saving_suspend();
    uint64_t saved = hash_of(tour_driver_text()), state = run_hash(&current_run()->view.run);
    assert_true(export_write(saves_facts(), NULL, &file, &(Error){""}));

    driver_start(1280, 720);
    assert_true(app_open_file("export", buffer_bytes(&file), &(Error){""}));
    buffer_free(&file);
    driver_key(SCAN_ESCAPE);
    assert_int_equal(current_tour_records()->wins, 1);
    driver_click("Tour");
    assert_int_equal(hash_of(tour_driver_text()), saved);
    driver_click("Resume");
    assert_int_equal(run_hash(&current_run()->view.run), state);
}

TEST(a_stage_has_no_retry_and_giving_it_up_asks_and_costs_a_heart)
{
    start_tour(1);
    tour_driver_enter(0, 1);
    driver_key(SCAN_ESCAPE);
    assert_null(strstr(driver_text(), "Retry"));
    driver_click("Give up the stage");
    driver_click("Cancel");
    assert_int_equal(tour_phase(current_tour()), TOUR_PLAYING);
    driver_click("Give up the stage");
    driver_click("Give up");
    assert_string_equal(driver_screen(), "tour");
    assert_contains(driver_news(), "A heart breaks, and 2 are left");
}

TEST(keys_alone_choose_a_perk_and_a_door_and_play)
{
    driver_start(390, 844);
    tour_driver_show((TourTerms){1, 1}, "A");
    const CatalogueEntry *perk = tour_offer(current_tour(), 1);
    TourDoor door = tour_door(current_tour(), 1);
    const Scancode keys[] = {SCAN_RIGHT, SCAN_ENTER, SCAN_RIGHT, SCAN_ENTER, SCAN_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        driver_key(keys[i]);
    assert_string_equal(driver_screen(), "play");
    assert_ptr_equal(current_tour()->attempts[0].perk, perk);
    assert_int_equal(current_run()->view.run.setup.seed, door.seed);
}

TEST(a_race_against_a_stage_never_counts_toward_its_tour)
{
    start_tour(1);
    tour_driver_enter(0, 0);
    driver_let_bot_play(SKILL_EXPERT, 300);
    static Replay own;
    own = (Replay){current_run()->recording, current_run()->view.run};
    open_replay_set(&own);
    uint64_t saved = hash_of(tour_driver_text());
    play_race_open_replay();
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    assert_string_equal(current_run()->result.run.pack, CUSTOM_PACK);
    play_retry();
    play_leave();
    assert_int_equal(hash_of(tour_driver_text()), saved);
    assert_string_equal(run_origin_label(&waiting_run_at(0)->summary.run).text,
                        label("Tour, %s", current_tour()->attempts[0].door.level).text);
}

TEST(giving_up_a_tour_asks_and_ends_its_waiting_stage)
{
    start_tour(1);
    tour_driver_enter(0, 0);
    driver_let_bot_play(SKILL_EXPERT, 300);
    driver_key(SCAN_ESCAPE);
    driver_click("Finish later");
    assert_contains(driver_text(), "Stage 1 of 9");
    driver_click("Tour");
    driver_click("Back");
    driver_click("Give up");
    assert_non_null(current_tour_records()->current);
    driver_click("Give up");
    assert_string_equal(driver_screen(), "tour-end");
    assert_null(current_tour_records()->current);
    assert_int_equal(waiting_runs_count(), 0);
}

static void another_window_plays(const char *attempts)
{
    Tour tour = *current_tour();
    Fact file = *fact_set_find(saves_facts(), FACT_FILE, current_tour_records()->current->file);
    Buffer text = {0};
    tour_pretend(&tour, attempts);
    tour_write(&tour, &text);
    file.file.text = text.data;
    file.time++;
    app_load_fact(&file);
    buffer_free(&text);
    driver_frame(16);
}

TEST(a_stage_that_another_window_has_lost_stays_lost)
{
    start_tour(1);
    another_window_plays("x");
    assert_contains(driver_news(), "2 hearts");
    tour_driver_enter(0, 0);
    driver_key(SCAN_ESCAPE);
    another_window_plays("x");
    assert_string_equal(driver_screen(), "home");
    assert_contains(notice_text(), "another window");

    /* Even if this one plays the stage to its end. */
    driver_click("Tour");
    tour_driver_enter(0, 0);
    another_window_plays("x");
    tour_driver_finish_stage(SKILL_EXPERT);
    assert_contains(driver_text(), "Out of hearts");
}

TEST(a_stage_whose_run_has_a_result_is_not_played_again)
{
    driver_start(1280, 720);
    tour_driver_show((TourTerms){1, 1}, "?");
    Fact result = {.kind = FACT_RUN, .run = {.pack = TOUR_PACK, .ticks = 100}};
    str_copy(result.id, sizeof result.id, current_tour_run_id().text);
    current_player_save(result);
    driver_click("Resume");
    assert_string_equal(driver_screen(), "tour");
    assert_int_equal(tour_hearts(current_tour()), TOUR_HEARTS - 1);
}

TEST(a_shared_tour_has_the_same_offers_and_a_score_to_beat_and_the_one_under_way_waits)
{
    driver_start(1280, 720);
    TourTerms terms = {77, 3, tour_all_perks()};
    tour_driver_show(terms, "SAxxx");
    Label score = tr_number(tour_score(current_tour()));
    driver_click("Share");
    const HostRequest *request = host_request_take();
    assert_int_equal(request->type, REQUEST_SHARE_CODE);
    Label message = label("%s", request->text.data);
    assert_contains(message.text, score.text);

    start_tour(1);
    uint64_t own = hash_of(tour_driver_text());
    app_paste(message.text);
    assert_contains(driver_text(), "You have a Tour under way");
    driver_key(SCAN_ENTER);
    assert_int_equal(hash_of(tour_driver_text()), own);
    app_paste(message.text);
    driver_click("Start this Tour");
    assert_memory_equal(&current_tour()->terms, &terms, sizeof terms);
    kill_and_come_back();
    assert_contains(driver_text(), score.text);

    another_window_plays("SSSxxx");
    assert_contains(driver_news(), label("You beat %s!", score.text).text);
    screen_show(SCREEN_HOME);
    app_mark_changed();
    driver_click("Tour");
    assert_int_equal(hash_of(tour_driver_text()), own);
}
