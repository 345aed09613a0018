/* The house rules, over a made-up game that does only what a test tells it to. */
#include "support/test.h"

#include <string.h>

#include "arcade/run/house_rules.h"
#include "support/play.h"

enum { STREAK = 5, FULL_LIFE = 10, ROWS = 40 };

static struct {
    Aids aids;
    Vitals vitals;
    int32_t score, row, blasts, ticks;
} game;

static House house;
static HouseKeys keys;
static Status status;
static Grid grid;

static Aids *aids_of(void *state)
{
    (void)state;
    return &game.aids;
}

static Vitals vitals_of(const void *state)
{
    (void)state;
    return game.vitals;
}

static Status status_of(const void *state)
{
    (void)state;
    return (Status){.score = game.score, .row = game.row};
}

static void add_life(void *state, int32_t amount)
{
    (void)state;
    game.vitals.life += amount;
}

/* It kills enough for a streak. */
static void blast(void *state, const Grid *stage, Events *events)
{
    (void)state, (void)stage, (void)events;
    game.blasts++;
    game.vitals.hits += STREAK;
}

static void mend_chain(void *state, int32_t length)
{
    (void)state;
    game.vitals.chain = length;
}

static const AidRules aid_rules = {aids_of, vitals_of, add_life, blast, mend_chain, .streak = STREAK};
static const GameRules rules = {.status = status_of, .aids = &aid_rules};
static const HousePlay play = {.rules = &rules, .grid = &grid, .status = &status};

/* Starts with the keys that `change` sets. */
#define START(change) (params_reset(house_params, &keys), change, start())

static void start(void)
{
    memset(&game, 0, sizeof game);
    game.vitals.life = game.vitals.full_life = FULL_LIFE;
    grid.row_count = ROWS;
    house_start(&house, &keys, play);
}

static void wait_ticks(int ticks)
{
    while (ticks-- > 0) {
        status = status_of(NULL);
        house_tick(&house, ++game.ticks, play);
    }
}

/* Returns whether it hurt. */
static bool strike(void)
{
    bool hurts = !aids_block_wound(&game.aids);
    game.vitals.life -= hurts;
    wait_ticks(1);
    return hurts;
}

static bool strike_later(void)
{
    wait_ticks(SECOND);
    return strike();
}

static void hit(int times)
{
    game.vitals.hits += times;
    wait_ticks(1);
}

/* What 100 of the game's own points add to the score. */
static int32_t earn(void)
{
    wait_ticks(1);
    int32_t before = status.score;
    game.score += 100;
    wait_ticks(1);
    return status.score - before;
}

static int frenzied_ticks(void)
{
    int ticks = 0;
    for (; game.aids.frenzied; ticks++)
        wait_ticks(1);
    return ticks;
}

TEST(they_are_off_until_a_key_is_changed)
{
    START((void)0);
    assert_false(house.is_on);
    START(keys.worth = 101);
    assert_true(house.is_on);
}

TEST(a_shield_turns_one_crowd_away)
{
    START(keys.start_shields = 2);
    assert_false(strike() || strike() || strike());
    assert_int_equal(house.shields, 1);
    assert_false(strike_later());
    assert_true(strike_later());
    assert_true(house_is_spent(&house, offsetof(HouseKeys, start_shields) / sizeof(int32_t)));
}

TEST(luck_takes_the_first_of_every_three_wounds_and_is_spent_before_a_shield)
{
    START(keys.luck = 3);
    for (int i = 0; i < 7; i++)
        assert_int_equal(strike_later(), i % 3 != 0);
    START((keys.luck = 3, keys.start_shields = 1));
    assert_false(strike());
    assert_int_equal(house.shields, 1);
}

TEST(calm_grows_shields_up_to_a_limit_and_a_wound_starts_the_wait_again)
{
    START(keys.calm_shields = 1);
    wait_ticks(18 * SECOND);
    assert_true(strike());
    wait_ticks(20 * SECOND - 1);
    assert_int_equal(house.shields, 0);
    wait_ticks(1);
    assert_int_equal(house.shields, 1);
    wait_ticks(200 * SECOND);
    assert_int_equal(house.shields, HOUSE_SHIELDS_MAX);
}

TEST(a_guard_lasts_its_time_and_spends_no_shield)
{
    START((keys.wound_guard = 3, keys.boss_shields = 1));
    assert_true(strike());
    game.vitals.has_boss = true;
    assert_false(strike_later() || strike_later());
    assert_int_equal(house.shields, 1);
    assert_false(strike_later());
    assert_true(strike_later());
}

TEST(a_streak_heals_up_to_full_and_a_wound_breaks_it)
{
    START(keys.streak_heal = 20);
    hit(STREAK - 1);
    strike(), strike(), strike();
    hit(STREAK - 1);
    assert_int_equal(game.vitals.life, 7);
    hit(1);
    assert_int_equal(game.vitals.life, 9);
    hit(STREAK);
    assert_int_equal(game.vitals.life, FULL_LIFE);
}

TEST(healing_at_full_life_gives_shields_up_to_the_surplus)
{
    START((keys.streak_heal = 20, keys.surplus = 2));
    strike();
    for (int streak = 0; streak < 5; streak++) {
        hit(STREAK);
        assert_int_equal(house.shields, int_min(streak, 2));
    }
}

TEST(a_drain_never_takes_the_last_life)
{
    START(keys.clock_drain = 40);
    wait_ticks(12 * SECOND);
    assert_int_equal(game.vitals.life, 6);
    wait_ticks(120 * SECOND);
    assert_int_equal(game.vitals.life, 1);
}

TEST(each_cause_of_a_blast_sets_off_one_and_its_kills_set_off_no_other)
{
    START((keys.wound_blast = keys.block_blast = keys.streak_blast = keys.clock_blast = true,
           keys.start_shields = 1));
    strike();
    assert_int_equal(game.blasts, 1);
    strike_later();
    assert_int_equal(game.blasts, 2);
    hit(STREAK);
    assert_int_equal(game.blasts, 3);
    wait_ticks(12 * SECOND);
    assert_int_equal(game.blasts, 4);
}

TEST(each_cause_of_a_frenzy_gives_its_own_time)
{
    START((keys.streak_frenzy = 1, keys.block_frenzy = 2, keys.boss_frenzy = 3, keys.finale_frenzy = 4,
           keys.danger_frenzy = 5, keys.start_shields = 1));
    hit(STREAK);
    assert_int_equal(frenzied_ticks(), SECOND);
    strike();
    assert_int_equal(frenzied_ticks(), 2 * SECOND);
    game.vitals.has_boss = true;
    wait_ticks(1);
    assert_int_equal(frenzied_ticks(), 3 * SECOND);
    game.row = ROWS - 1;
    wait_ticks(1);
    assert_int_equal(frenzied_ticks(), 4 * SECOND);
    game.vitals.life = FULL_LIFE / 2;
    wait_ticks(1);
    assert_int_equal(frenzied_ticks(), 5 * SECOND);
}

TEST(danger_is_met_once_a_stage)
{
    START((keys.danger_heal = 50, keys.danger_guard = 2));
    for (int i = 0; i < 5; i++)
        assert_true(strike());
    assert_int_equal(game.vitals.life, FULL_LIFE);
    assert_false(strike_later());
    wait_ticks(SECOND);
    for (int i = 0; i < 6; i++)
        assert_true(strike());
    assert_int_equal(game.vitals.life, 4);
}

TEST(the_finale_begins_after_the_last_clear_row)
{
    grid.rows[10].clear = grid.rows[20].clear = true;
    START(keys.finale_bonus = 2);
    grid.rows[10].clear = grid.rows[20].clear = false;
    game.row = 20;
    assert_int_equal(earn(), 100);
    game.row = 21;
    assert_int_equal(earn(), 200);
    wait_ticks(2 * SECOND);
    assert_int_equal(earn(), 100);
}

TEST(interest_grows_to_a_limit_multiplies_worth_and_is_lost_to_a_wound)
{
    START((keys.interest = 2, keys.worth = 150));
    wait_ticks(10 * SECOND);
    assert_int_equal(earn(), 180);
    wait_ticks(100 * SECOND);
    assert_int_equal(earn(), 270);
    strike();
    assert_int_equal(earn(), 150);
    assert_int_equal(status.bonus, 300);
}

TEST(a_bonus_stops_at_the_highest_score)
{
    START(keys.worth = 400);
    game.score = SCORE_MAX - 10;
    wait_ticks(1);
    assert_int_equal(status.score, SCORE_MAX);
}

TEST(an_anchor_mends_a_chain_and_then_rests)
{
    START(keys.anchor = 10);
    for (int fall = 0; fall < 3; fall++) {
        game.vitals.chain = 12;
        wait_ticks(6 * SECOND);
        game.vitals.chain = 0;
        wait_ticks(1);
        assert_int_equal(game.vitals.chain, fall == 1 ? 0 : 12);
    }
}

TEST(the_pace_bends_without_a_jump_and_keeps_within_its_range)
{
    START(keys.wound_slow = 2);
    strike();
    assert_int_equal(house.pace, 98);
    wait_ticks(SECOND);
    assert_int_equal(house.pace, 70);
    wait_ticks(2 * SECOND);
    assert_int_equal(house.pace, 100);

    START((keys.speed = 150, keys.wound_haste = 5));
    strike();
    wait_ticks(SECOND);
    assert_int_equal(house.pace, 175);

    START(keys.speed_climb = 40);
    game.row = ROWS / 2;
    wait_ticks(SECOND);
    assert_int_equal(house.pace, 120);

    START(keys.speed_swell = 25);
    wait_ticks(7 * SECOND / 2);
    assert_between(house.pace, 124, 125);
    wait_ticks(7 * SECOND);
    assert_between(house.pace, 75, 76);
}

TEST(no_clock_runs_while_the_stage_stands_still)
{
    START((keys.clock_blast = true, keys.streak_frenzy = 1));
    hit(STREAK);
    game.vitals.stands_still = true;
    wait_ticks(60 * SECOND);
    assert_true(game.blasts == 0 && game.aids.frenzied);
}
