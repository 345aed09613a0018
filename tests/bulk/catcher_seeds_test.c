/* Catcher over many seeds: its odds, its timings and its fairness. */
#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/catcher/catcher.h"
#include "support/play.h"

static Run run;
static Catcher *const game = (Catcher *)run.state.bytes;

static void start(RunSetup setup, int seed)
{
    setup.seed = (uint32_t)seed;
    run_start(&run, &setup);
}

/* A tick with both bars armed and no way to lose or win. */
static void tick_for_ever(void)
{
    game->lives = CATCHER_LIVES_MAX;
    game->level.goal = 0;
    run_tick(&run, (Input){CATCHER_LEFT | CATCHER_RIGHT});
}

static double match_share(const char *level)
{
    RunSetup setup = play_builtin_setup(&catcher_rules, level, 0);
    int launched = 0, matching = 0;
    for (int seed = 0; seed < 200; seed++) {
        for (start(setup, seed); run.ticks < 120 * SECOND; tick_for_ever()) {
            for (int i = 0; i < run.events.count; i++) {
                Event event = run.events.items[i];
                launched += event.type == CATCHER_EVENT_LAUNCHED;
                matching +=
                    event.type == CATCHER_EVENT_LAUNCHED && event.value == (int32_t)game->bars[event.detail].colour;
            }
        }
    }
    assert_true(launched > 10000);
    return (double)matching / launched;
}

TEST(six_balls_in_seven_match_on_easy_and_one_in_two_on_hard)
{
    assert_between(match_share("easy"), 6.0 / 7 - 0.01, 6.0 / 7 + 0.01);
    assert_between(match_share("hard"), 0.49, 0.51);
}

TEST(easy_draws_its_two_colours_evenly_from_the_five)
{
    RunSetup setup = play_builtin_setup(&catcher_rules, "easy", 0);
    int drawn[CATCHER_COLOURS] = {0};
    for (int seed = 0; seed < 1000; seed++) {
        start(setup, seed);
        drawn[game->palette[0]]++;
        drawn[game->palette[1]]++;
    }
    for (int colour = 0; colour < CATCHER_COLOURS; colour++)
        assert_between(drawn[colour], 350, 450);
}

TEST(the_mega_ball_comes_every_20_to_40_seconds_and_stays_20)
{
    RunSetup setup = play_builtin_setup(&catcher_rules, "easy", 0);
    int visits = 0, waited = 0;
    for (int seed = 0; seed < 200; seed++) {
        int came = 0;
        for (start(setup, seed); run.ticks < 200 * SECOND; tick_for_ever()) {
            if (play_events(&run, CATCHER_EVENT_MEGA_LEFT) > 0)
                assert_int_equal(run.ticks - came, 20 * SECOND);
            if (play_events(&run, CATCHER_EVENT_MEGA_CAME) == 0)
                continue;
            assert_between(run.ticks - came, 20 * SECOND, 40 * SECOND);
            waited += run.ticks - came;
            came = run.ticks;
            visits++;
        }
    }
    assert_between((double)waited / visits / SECOND, 29, 31);
}

static bool is_arrival(Event event)
{
    return event.type == CATCHER_EVENT_CAUGHT || event.type == CATCHER_EVENT_MISSED ||
           event.type == CATCHER_EVENT_WRONG || event.type == CATCHER_EVENT_PASSED ||
           event.type == CATCHER_EVENT_LIFE;
}

/* The promised gap, which shrinks from 0.3 s to 0.12 s over the level's ramp. */
static double least_gap_ticks(void)
{
    double ramped = (double)int_min(game->caught, game->level.ramp) / game->level.ramp;
    return (game->level.gap + (game->level.gap_final - game->level.gap) * ramped) * SECOND / FIXED_ONE - 0.01;
}

TEST(arrivals_keep_their_gap_and_stay_half_a_second_from_colour_changes)
{
    Pack pack;
    Error error;
    assert_true(pack_read_builtin(&pack, catcher_rules.id, &error));
    int closest = INT32_MAX;
    for (int seed = 0; seed < 1000; seed++) {
        int arrived[CATCHER_SIDES] = {TICK_NEVER, TICK_NEVER};
        for (start(run_setup(&catcher_rules, &pack.levels[seed % pack.level_count], 0), seed);
             run.ticks < 240 * SECOND; tick_for_ever()) {
            for (int i = 0; i < run.events.count; i++) {
                int side = run.events.items[i].detail;
                if (!is_arrival(run.events.items[i]))
                    continue;
                assert_true(run.ticks - arrived[side] >= least_gap_ticks());
                assert_true(run.ticks - game->bars[side].changed_tick > SECOND / 2);
                assert_true(game->bars[side].change.tick - run.ticks > SECOND / 2);
                closest = int_min(closest, run.ticks - arrived[side]);
                arrived[side] = run.ticks;
            }
        }
    }
    assert_between(closest, 0.12 * SECOND, 0.25 * SECOND);
    pack_free(&pack);
}

TEST(holding_both_keys_scores_under_half_of_what_average_does)
{
    enum { SEEDS = 50 };
    static BotDriver bot_driver;
    const char *const levels[] = {"easy", "hard"};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        RunSetup setup = play_builtin_setup(&catcher_rules, levels[i], 0);
        int32_t holding[SEEDS], average[SEEDS];
        for (int seed = 0; seed < SEEDS; seed++) {
            for (start(setup, seed); !run_over(&run);)
                run_tick(&run, (Input){CATCHER_LEFT | CATCHER_RIGHT});
            holding[seed] = run.status.score;
            setup.seed = (uint32_t)seed;
            bot_driver_play(&bot_driver, SKILL_AVERAGE, &run, &setup, RUN_TICKS_DEFAULT);
            average[seed] = run.status.score;
        }
        print_message("%s: holding %d, average %d\n", levels[i], median(holding, SEEDS), median(average, SEEDS));
        assert_true(2 * median(holding, SEEDS) < median(average, SEEDS));
    }
}
