/* Downward's fairness, over 1,000 seeds spread across the built-in levels and every speed up to the cap. */
#include "support/test.h"

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/downward/shaft.h"
#include "support/play.h"

enum { SEEDS = 1000, LANDING_POINTS = 5 };

static Run run;
static Downward *const game = (Downward *)run.state.bytes;

static void start(int seed, bool top_speed)
{
    static Pack pack;
    Error error;
    assert_true(pack.levels != NULL || pack_read_builtin(&pack, downward_rules.id, &error));
    /* Half of the runs are Classic. */
    RunSetup setup = run_setup(
        &downward_rules, &pack.levels[seed % 2 == 0 ? pack.map_count : seed / 2 % pack.map_count], (uint32_t)seed);
    run_start(&run, &setup);
    game->speed =
        game->level.rise + fixed_scale(game->level.rise_max - game->level.rise, top_speed ? 16 : seed % 17, 16);
}

/* Plays every seed with a bot, and shows `check` each tick. */
static void watch_runs(void (*check)(const Downward *before))
{
    static BotDriver bot_driver;
    for (int seed = 0; seed < SEEDS; seed++) {
        start(seed, false);
        bot_driver_start(&bot_driver, (Skill)(seed / 2 % SKILL_COUNT), (uint32_t)seed);
        while (!run_over(&run) && run.ticks < 60 * SECOND) {
            Downward before = *game;
            run_tick(&run, bot_driver_input(&bot_driver, &run));
            check(&before);
        }
    }
}

static int crossings, spike_touches;

static void check_fall(const Downward *before)
{
    const DownwardMiner *was = &before->miners[0], *miner = &game->miners[0];
    for (int row = game->first_row; row < downward_end_row(before); row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        if (was->at.y >= downward_row_y(before, row) || miner->at.y < downward_row_y(game, row) ||
            row == was->through_row ||
            int_abs(miner->at.x - downward_platform_x(game, platform, game->ticks)) >
                fixed_from_int(platform->width / 2 + 12))
            continue;
        crossings++;
        assert_int_equal(miner->row, row);
        assert_int_equal(miner->at.y, downward_row_y(game, row));
    }
}

TEST(no_fall_passes_through_a_platform)
{
    watch_runs(check_fall);
    assert_true(crossings > 10 * SEEDS);
}

static void check_rows(const Downward *before)
{
    (void)before;
    int last = downward_end_row(game) - 1;
    const DownwardPlatform *platform = downward_platform(game, last);
    assert_true(game->row_count <= DOWNWARD_ROWS_MAX);
    assert_true(platform->kind == DOWNWARD_FLOOR || downward_row_y(game, last) >= FIXED(DOWNWARD_HEIGHT));
    int gap = int_min(platform->middle, DOWNWARD_WIDTH - platform->middle) - platform->width / 2 - platform->sway;
    assert_true(gap > DOWNWARD_MINER_WIDTH || (gap == 0 && platform->sway == 0));
}

TEST(platforms_never_run_out_and_a_gap_at_a_wall_is_none_or_wide_enough)
{
    watch_runs(check_rows);
}

static void check_spikes(const Downward *before)
{
    const DownwardMiner *was = &before->miners[0], *miner = &game->miners[0];
    bool touched =
        play_events(&run, DOWNWARD_EVENT_CEILING) > 0 ||
        (miner->landed_tick == game->ticks && downward_platform(game, miner->row)->kind == DOWNWARD_SPIKY);
    int cost = touched && game->ticks - was->hurt_tick >= SECOND;
    spike_touches += cost;
    if (miner->fate != DOWNWARD_FELL)
        assert_int_equal(miner->lives, was->lives - cost + play_events(&run, DOWNWARD_EVENT_HEALED));
}

TEST(one_touch_of_spikes_costs_exactly_one_life)
{
    watch_runs(check_spikes);
    assert_true(spike_touches > SEEDS);
}

/* Plays by the real rules: off the edge on one `side`, past the next row at `via`, and on to the middle of the row
 * after. It succeeds on landing unhurt on a haven in either row. */
static bool route_works(Downward trial, int side, int via)
{
    DownwardMiner *miner = &trial.miners[0];
    int from = miner->row;
    for (int tick = 0; tick < 3 * SECOND && miner->row == from && miner->fate == DOWNWARD_ALIVE; tick++) {
        bool left_row = miner->at.y > downward_row_y(&trial, from),
             passed_next = miner->at.y > downward_row_y(&trial, from + 1);
        const DownwardPlatform *platform = downward_platform(&trial, left_row ? from + 2 : from);
        Fixed goal = downward_platform_x(&trial, platform, trial.ticks);
        if (!left_row)
            goal += side * fixed_from_int(platform->width / 2 + DOWNWARD_MINER_WIDTH);
        else if (!passed_next)
            goal = fixed_from_int(via);
        int steer = (goal - miner->at.x) / FIXED(3);
        Events events;
        events.count = 0;
        downward_rules.tick(&trial, NULL,
                            (Inputs){{{steer < 0   ? DOWNWARD_LEFT
                                       : steer > 0 ? DOWNWARD_RIGHT
                                                   : 0}}},
                            &events);
    }
    return trial.hits == 0 && miner->row > from && miner->row <= from + 2 &&
           downward_is_haven(downward_platform(&trial, miner->row)->kind);
}

static bool has_way_down(int point)
{
    Downward trial = *game;
    int row = game->first_row;
    while (downward_row_y(game, row + 1) <= FIXED(DOWNWARD_HEIGHT - 130))
        row++;
    DownwardPlatform *platform = &trial.platforms[row % DOWNWARD_ROWS_MAX];
    int reach = platform->width / 2 + DOWNWARD_HALF_MINER - 2;
    trial.level.lives = trial.miners[0].lives = 10;
    trial.miners[0].at =
        (Point){downward_platform_x(game, platform, game->ticks + 1) +
                    fixed_from_int(reach * (2 * point - LANDING_POINTS + 1) / (LANDING_POINTS - 1)),
                downward_row_y(game, row)};
    trial.miners[0].standing = false;
    Events events = {0};
    downward_rules.tick(&trial, NULL, (Inputs){0}, &events);
    assert_int_equal(trial.miners[0].row, row);
    trial.hits = 0;
    /* The likeliest places come first. */
    for (int away = 0; away <= DOWNWARD_WIDTH / 2; away++) {
        int via = downward_platform(game, row + 1)->middle + (away % 2 == 0 ? 2 : -2) * away;
        for (int side = -1; side <= 1; side++) {
            if (route_works(trial, side, via))
                return true;
        }
    }
    return false;
}

TEST(from_any_landing_point_at_top_speed_a_haven_is_within_two_rows)
{
    for (int seed = 0; seed < SEEDS; seed++) {
        start(seed, true);
        for (int row = 0; row < 20; row++) {
            for (int point = 0; point < LANDING_POINTS; point++) {
                if (!has_way_down(point))
                    fail_test("seed %d has no way down from point %d near row %d", seed, point, row);
            }
            Events events = {0};
            game->first_y -= fixed_from_int(game->level.row_gap) - per_tick(game->speed);
            game->ticks += 37;
            downward_raise_shaft(game, &events);
        }
    }
}

TEST(a_newcomer_who_holds_one_side_on_the_first_level_seldom_falls_out)
{
    static Run held;
    int fell = 0;
    for (uint32_t seed = 0; seed < 400; seed++) {
        RunSetup setup = play_builtin_setup(&downward_rules, "1", seed);
        run_start(&held, &setup);
        play_ticks(&held, (Input){seed % 2 == 0 ? DOWNWARD_LEFT : DOWNWARD_RIGHT}, 3 * SECOND);
        fell += run_over(&held);
    }
    assert_between(fell, 0, 60);
}

TEST(no_bot_dithers_for_ever_above_the_floor)
{
    static BotDriver bot_driver;
    for (uint32_t seed = 1; seed <= 60; seed++) {
        RunSetup setup = play_builtin_setup(&downward_rules, seed % 2 == 1 ? "8" : "12", seed);
        for (Skill skill = SKILL_AVERAGE; skill <= SKILL_EXPERT; skill++) {
            bot_driver_play(&bot_driver, skill, &run, &setup, 300 * SECOND);
            assert_true(run_over(&run));
        }
    }
}
