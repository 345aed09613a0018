/* Downward's rules, one at a time. Fairness over many seeds is in bulk/downward_seeds_test.c. */
#include "support/test.h"

#include "games/downward/life.h"
#include "games/downward/shaft.h"
#include "support/play.h"

static Run run;
static Downward *const game = (Downward *)run.state.bytes;
static DownwardMiner *const miner = &((Downward *)run.state.bytes)->miners[0];
static const Input hands_off = {0}, left = {DOWNWARD_LEFT}, right = {DOWNWARD_RIGHT},
                   both = {DOWNWARD_LEFT | DOWNWARD_RIGHT};

static void start_with(const char *keys, int players)
{
    RunSetup setup = play_setup(&downward_rules, keys, 1);
    setup.options.values[0] = players - 1;
    run_start(&run, &setup);
}

static void start(const char *keys)
{
    start_with(keys, 1);
}

static DownwardPlatform *put_platform(int row, DownwardKind kind, int middle)
{
    game->platforms[row] =
        (DownwardPlatform){kind, middle, 130, .way = 1, .touched_tick = TICK_NEVER, .flip_tick = TICK_NEVER};
    return &game->platforms[row];
}

static void let_fall(int x)
{
    miner->at.x = fixed_from_int(x);
    miner->standing = false;
    miner->through_row = miner->row;
}

/* Drops the miner onto the middle of a platform in the next row. */
static void land_on(DownwardKind kind)
{
    put_platform(miner->row + 1, kind, 220);
    let_fall(220);
    assert_int_equal(play_until(&run, hands_off, DOWNWARD_EVENT_LANDED).value, kind);
}

static void assert_standing(int score, int lives)
{
    assert_int_equal(run.status.score, score);
    assert_int_equal(miner->lives, lives);
}

static double stride(Input input)
{
    Fixed before = miner->at.x;
    run_tick(&run, input);
    return (double)(miner->at.x - before) / FIXED_ONE * SECOND;
}

TEST(a_solid_platform_scores_one_point_once)
{
    start("");
    land_on(DOWNWARD_SOLID);
    assert_standing(1, 10);
    miner->standing = false;
    miner->at.y -= FIXED(20);
    play_until(&run, hands_off, DOWNWARD_EVENT_LANDED);
    assert_standing(1, 10);
}

TEST(a_spiky_platform_costs_one_life_on_landing_and_scores_nothing)
{
    start("");
    land_on(DOWNWARD_SPIKY);
    play_ticks(&run, hands_off, 3 * SECOND);
    assert_standing(0, 9);
}

TEST(a_belt_drifts_at_half_speed_doubles_a_walk_with_it_and_halves_one_against)
{
    start("");
    land_on(DOWNWARD_BELT);
    assert_standing(1, 10);
    assert_between(stride(hands_off), 135, 135);
    assert_between(stride(right), 540, 540);
    assert_between(stride(left), -135, -135);
}

TEST(a_spring_bounces_again_and_again_and_scores_nothing)
{
    start("");
    land_on(DOWNWARD_SPRING);
    play_ticks(&run, hands_off, 10);
    assert_true(miner->at.y < downward_row_y(game, 1) - FIXED(30));
    assert_int_equal(play_count(&run, hands_off, 2 * SECOND, DOWNWARD_EVENT_LANDED), 4);
    assert_standing(0, 10);
}

TEST(a_turnable_platform_scores_then_flips_and_drops_the_miner)
{
    start("");
    land_on(DOWNWARD_TURNABLE);
    assert_standing(1, 10);
    play_ticks(&run, hands_off, 26);
    assert_true(miner->standing);
    assert_int_equal(play_count(&run, hands_off, 5, DOWNWARD_EVENT_FLIPPED), 1);
    assert_true(!miner->standing && miner->at.y > downward_row_y(game, 1));
}

TEST(the_ceiling_costs_a_life_and_pushes_the_miner_through_its_platform)
{
    start("");
    put_platform(1, DOWNWARD_SOLID, 220);
    play_until(&run, hands_off, DOWNWARD_EVENT_CEILING);
    assert_standing(0, 9);
    play_until(&run, hands_off, DOWNWARD_EVENT_LANDED);
    assert_int_equal(miner->row, 1);
    assert_int_equal(miner->lives, 9);
}

TEST(nothing_hurts_for_a_second_after_a_hit)
{
    start("");
    land_on(DOWNWARD_SPIKY);
    land_on(DOWNWARD_SPIKY);
    assert_int_equal(miner->lives, 9);
    play_ticks(&run, hands_off, SECOND);
    land_on(DOWNWARD_SPIKY);
    assert_int_equal(miner->lives, 8);
}

TEST(every_tenth_point_restores_a_life_up_to_ten)
{
    start("");
    miner->lives = 8;
    for (int points = 1; points <= 40; points++) {
        downward_score(game, 0, 1, &run.events);
        assert_int_equal(miner->lives, int_min(8 + points / 10, 10));
    }
}

TEST(the_run_is_lost_at_no_lives)
{
    start("lives = 1");
    land_on(DOWNWARD_SPIKY);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
    assert_string_equal(run.status.ending, "spiked");
    start("lives = 1");
    play_until(&run, hands_off, DOWNWARD_EVENT_OUT);
    assert_string_equal(run.status.ending, "crushed");
}

TEST(the_run_is_lost_by_falling_out_of_the_bottom)
{
    start("");
    let_fall(20);
    while (!run_over(&run)) {
        for (int row = 0; row < DOWNWARD_ROWS_MAX; row++)
            put_platform(row, DOWNWARD_SOLID, 300);
        run_tick(&run, hands_off);
    }
    assert_string_equal(run.status.ending, "fell");
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
}

TEST(the_shaft_is_8_percent_faster_each_ten_points_up_to_its_cap)
{
    start("");
    double speed = 90;
    for (int points = 0; points < 200; points++) {
        miner->points = points;
        speed = points > 0 && points % 10 == 0 ? speed * 1.08 : speed;
        Fixed before = game->first_y = miner->at.y = FIXED(400);
        run_tick(&run, hands_off);
        assert_between((double)(before - game->first_y) / FIXED_ONE * SECOND - (speed < 300 ? speed : 300), -0.01,
                       0.01);
    }
}

TEST(the_miner_answers_on_the_next_tick_on_a_platform_and_in_the_air)
{
    start("");
    assert_between(stride(right), 270, 270);
    assert_between(stride(hands_off), 0, 0);
    let_fall(220);
    assert_between(stride(left), -270, -270);
}

TEST(with_both_buttons_held_the_later_press_wins)
{
    start("");
    stride(left);
    assert_true(stride(both) > 0 && stride(both) > 0);
    assert_true(stride(left) < 0);
    stride(right);
    assert_true(stride(both) < 0 && stride(both) < 0);
}

TEST(a_near_miss_lands_on_a_harmless_platform_but_not_on_spikes)
{
    const struct {
        DownwardKind kind;
        int beyond;
        bool lands;
    } cases[] = {{DOWNWARD_SOLID, 8, true},
                 {DOWNWARD_SOLID, 9, false},
                 {DOWNWARD_SPIKY, 1, false},
                 {DOWNWARD_SPIKY, 0, true}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start("");
        put_platform(1, cases[i].kind, 220);
        let_fall(220 + 65 + DOWNWARD_HALF_MINER - 1 + cases[i].beyond);
        play_ticks(&run, hands_off, 24);
        assert_int_equal(miner->standing, cases[i].lands);
    }
}

TEST(a_moving_platform_carries_the_miner)
{
    start("");
    DownwardPlatform *platform = put_platform(0, DOWNWARD_SOLID, 220);
    platform->sway = 45;
    play_ticks(&run, hands_off, 45);
    assert_int_equal(fixed_round(miner->at.x), 265);
    assert_int_equal(miner->at.x, downward_platform_x(game, platform, game->ticks));
}

TEST(a_gem_scores_two_points_once)
{
    start("");
    game->platforms[0].gem_x = 260;
    assert_int_equal(play_count(&run, right, 12, DOWNWARD_EVENT_GEM), 1);
    assert_standing(2, 10);
}

TEST(landing_on_the_floor_wins)
{
    start("depth = 1");
    play_until(&run, right, DOWNWARD_EVENT_LANDED);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
}

TEST(two_miners_have_their_own_buttons_and_play_until_both_are_out)
{
    start_with("lives = 1", 2);
    run_tick(&run, (Input){DOWNWARD_RIGHT | DOWNWARD_LEFT_2});
    assert_true(game->miners[0].steer == 1 && game->miners[1].steer == -1);
    land_on(DOWNWARD_SPIKY);
    assert_true(miner->fate == DOWNWARD_SPIKED && !run_over(&run));
    play_until(&run, hands_off, DOWNWARD_EVENT_OUT);
    assert_string_equal(run.status.ending, "crushed");
    assert_int_equal(run_players(&run), 2);
}
