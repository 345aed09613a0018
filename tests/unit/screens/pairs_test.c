/* A pair in every Adventure: joining, each one's own device, and their runs. */
#include "support/test.h"

#include "arcade/replay/share_code.h"
#include "arcade/run/run.h"
#include "arcade/save/records.h"
#include "engine/pair_play.h"
#include "screens/play/play_input.h"
#include "session/current_run.h"
#include "session/pair.h"
#include "session/saves.h"
#include "session/selection.h"
#include "support/together.h"

#define FOR_EACH_ADVENTURE(game)                                                                                   \
    for (const GameEntry *game = registry; game < registry + registry_count; game++)                               \
        if (together_takes_pairs(game))

static const Vec NOWHERE = {0, 0};

static const Run *run(void)
{
    return &current_run()->view.run;
}

static void press_pad(int pad, PadButton button)
{
    driver_send(DEVICE_PAD_DOWN, (int)button, pad, NOWHERE);
    driver_send(DEVICE_PAD_UP, (int)button, pad, NOWHERE);
}

static void join_by_keys(void)
{
    driver_hesitate();
    driver_key(SCAN_A);
    driver_key(SCAN_LEFT);
    driver_key(SCAN_ENTER);
}

static void start_by_keys(const GameEntry *game)
{
    driver_start(1280, 720);
    together_open(game);
    join_by_keys();
    assert_string_equal(driver_screen(), "play");
}

TEST(two_are_playing_four_presses_from_home)
{
    driver_start(1280, 720);
    driver_click("Together");
    driver_key(SCAN_D);
    driver_key(SCAN_RIGHT);
    driver_key(SCAN_ENTER);
    driver_wait(1.5);
    assert_true(run()->ticks > 0 && run_players(run()) == 2);
}

TEST(a_pairs_pause_says_that_two_are_playing)
{
    start_by_keys(&registry[0]);
    driver_key(SCAN_ESCAPE);
    assert_string_equal(driver_news(), "Player 1 and a partner · Stage 1-1");
}

TEST(every_key_of_a_half_is_that_players_alone)
{
    FOR_EACH_ADVENTURE(game)
    {
        const PairPlay *pair = game->action->pair;
        start_by_keys(game);
        for (int i = 0; i < 2 * pair->control_count; i++) {
            const Binding *control = &pair->controls[i / 2];
            int player = i % 2;
            Inputs idle = play_input_take();
            driver_key(control->keys[player]);
            Inputs pressed = play_input_take();
            if (control->keys[0] == control->keys[1])
                continue; /* a choice that is made for both */
            assert_memory_not_equal(&pressed.of[player], &idle.of[player], sizeof(Input));
            assert_memory_equal(&pressed.of[1 - player], &idle.of[1 - player], sizeof(Input));
        }
    }
}

TEST(a_device_that_cannot_serve_is_told_why)
{
    driver_start(1280, 720);
    driver_click("Together");
    driver_click("Play stage");
    assert_contains(driver_news(), "Player 1 has no device");
    driver_key(SCAN_H);
    assert_contains(driver_news(), "neither half");
    driver_click("Player 1");
    driver_click("Player 2");
    assert_contains(driver_news(), "mouse can serve only one");

    /* The left keys are the first player's, so the mouse makes way. */
    driver_key(SCAN_A);
    assert_true(pair_controller(0) == CONTROLLER_KEYS && pair_controller(1) == CONTROLLER_MOUSE);
    press_pad(0, PAD_X);
    assert_contains(driver_news(), "Both places are taken");
    driver_click("Free the place of Player 2");
    press_pad(0, PAD_X);
    assert_int_equal(pair_controller(1), controller_of_pad(0));
}

TEST(the_mouse_and_a_stick_each_steer_one_launcher)
{
    driver_start(1280, 720);
    together_open(registry_game("aliens"));
    driver_click("Player 2");
    press_pad(1, PAD_A);
    press_pad(1, PAD_A);
    Inputs idle = play_input_take();
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, (Vec){400, 400});
    Inputs pointed = play_input_take();
    assert_true(pointed.of[0].aim == idle.of[0].aim && pointed.of[1].aim < idle.of[1].aim);
    driver_send(DEVICE_STICK, 0, 1, (Vec){1, 0});
    Inputs pushed = play_input_take();
    assert_true(pushed.of[0].aim > idle.of[0].aim && pushed.of[1].aim == idle.of[1].aim);
}

TEST(a_pairs_run_resumes_verifies_and_is_raced_by_two_and_stays_out_of_the_solo_tables)
{
    FOR_EACH_ADVENTURE(game)
    {
        start_by_keys(game);
        driver_let_bot_play(SKILL_EXPERT, 600);
        driver_key(SCAN_ESCAPE);
        uint64_t hash = run_hash(run());
        driver_restart(NULL, NULL);
        assert_int_equal(run_hash(run()), hash);
        driver_wait(0.3);
        driver_click("Resume");
        assert_string_equal(driver_screen(), "join");
        join_by_keys();
        driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
        driver_key(SCAN_ESCAPE);
        driver_wait(0.6);
        for (int player = 0; player < 2; player++) {
            int32_t figure = game->action->pair->part(&run()->state, player).figures[0];
            assert_true(figure > 0);
            assert_contains(driver_text(), label(" %s ", tr_number(figure).text).text);
        }

        const Fact *top = NULL;
        RunFact table = current_run()->origin.table;
        assert_int_equal(records_top(saves_facts(), &table, NULL, &top, 1), 1);
        assert_int_equal(top->run.players, 2);
        Buffer link = {0};
        buffer_format(&link, "#%s", records_replay(saves_facts(), top));
        int64_t score = top->run.score;
        table.players = 1;
        assert_int_equal(records_top(saves_facts(), &table, NULL, &top, 1), 0);
        assert_int_equal(selection_progress()->best, 0);

        driver_start(1280, 720);
        app_paste(link.data);
        buffer_free(&link);
        assert_contains(driver_text(), "For two players");
        driver_click("Race");
        assert_string_equal(driver_screen(), "join");
        join_by_keys();
        assert_true(screen_current()->in_play && run()->setup.players == 2);
        assert_int_equal(current_run()->rival.result.status.score, score);
    }
}

TEST(a_pair_goes_on_together_and_a_lone_player_does_not_take_up_its_run)
{
    start_by_keys(registry);
    driver_let_bot_play(SKILL_EXPERT, RUN_TICKS_DEFAULT);
    driver_key(SCAN_ESCAPE);
    driver_wait(0.6);
    driver_click("Next");
    driver_wait(0.5);
    driver_click("Play together");
    driver_let_bot_play(SKILL_EXPERT, 100);
    assert_int_equal(run()->setup.players, 2);
    driver_key(SCAN_ESCAPE);
    driver_click("Finish later");

    screen_show(SCREEN_BRIEFING);
    driver_wait(0.5);
    driver_click("Play");
    assert_string_equal(run()->setup.level.id, "1-2");
    assert_true(run()->setup.players == 1 && run()->ticks == 0);
}
