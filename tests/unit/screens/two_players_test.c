/* Two players in Downward: their own keys and pads, their own table, and a replay that verifies. */
#include "support/test.h"

#include "arcade/replay/replay.h"
#include "arcade/run/bot_driver.h"
#include "arcade/save/records.h"
#include "games/downward/downward.h"
#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/driver.h"
#include "support/play.h"

static void start_pair(void)
{
    driver_open("downward", NULL);
    driver_click("Originals");
    driver_click("Level 1");
    driver_wait(1);
    driver_click("Two");
    driver_click("Play");
    driver_key(SCAN_SPACE);
}

static uint16_t next_buttons(void)
{
    return play_input_take().of[0].buttons;
}

TEST(each_player_has_keys_and_a_pad)
{
    start_pair();
    driver_key(SCAN_LEFT);
    driver_key(SCAN_D);
    assert_int_equal(next_buttons(), DOWNWARD_LEFT | DOWNWARD_RIGHT_2);
    driver_send(DEVICE_PAD_DOWN, PAD_RIGHT, 0, (Vec){0, 0});
    driver_send(DEVICE_PAD_DOWN, PAD_LEFT, 1, (Vec){0, 0});
    assert_int_equal(next_buttons(), DOWNWARD_RIGHT | DOWNWARD_LEFT_2);
    assert_int_equal(next_buttons(), DOWNWARD_RIGHT | DOWNWARD_LEFT_2);
}

TEST(a_pairs_win_opens_the_next_level_and_stays_out_of_the_one_player_tables)
{
    start_pair();
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);

    const Fact *top = NULL;
    assert_true(current_run()->result.run.won == 1 && current_run()->result.run.score > 0);
    assert_int_equal(
        records_top(saves_facts(), &(RunFact){"downward", "downward", "1", .players = 1}, NULL, &top, 1), 0);
    assert_int_equal(
        records_top(saves_facts(), &(RunFact){"downward", "downward", "1", .players = 2}, NULL, &top, 1), 1);
    assert_true(selection_progress()->best == 0 && selection_progress()->stars == 0);
    assert_true(progress_is_open(selection_progress(), selection_pack(), 1));
}

TEST(a_pairs_run_records_and_verifies)
{
    static Recording recording;
    static BotDriver bot_driver;
    static Run run, replayed;
    RunSetup setup = play_builtin_setup(&downward_rules, "classic", 3);
    setup.options.values[0] = 1;
    recording_start(&recording, &run, &setup);
    bot_driver_start(&bot_driver, SKILL_NOVICE, 3);
    while (!run_over(&run))
        recording_tick(&recording, &run, bot_driver_input(&bot_driver, &run));
    Buffer file = {0};
    Error error;
    assert_true(replay_write(&recording, &run, &file, &error));
    assert_true(replay_verify(&replayed, "pair.replay", buffer_bytes(&file), &error));
    assert_int_equal(run_players(&replayed), 2);
    assert_int_equal(run_hash(&replayed), run_hash(&run));
    buffer_free(&file);
}
