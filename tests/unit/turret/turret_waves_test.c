/* Waves: their arrival, formations and end, early calls and combos. */
#include "arena.h"
#include "games/turret/enemy_pool.h"
#include "games/turret/formations.h"
#include "games/turret/waves.h"

static TurretArrival plan[TURRET_WAVE_MAX + 1];

static int plan_wave(const char *keys, int wave)
{
    start(keys);
    return turret_plan_wave(&game->level, 1, wave, plan);
}

static double apart(int a, int b)
{
    return degrees(angle_between(plan[a].bearing, plan[b].bearing) / 2) * 2;
}

TEST(enemies_walk_in_from_outside_the_field_where_a_marker_warned)
{
    for (uint32_t seed = 1; seed <= 30; seed++) {
        start_seeded("front = 180\nwave_size = 1", seed);
        Event marker = play_until(&run, hands_off, TURRET_EVENT_WARNED);
        assert_true(turret_marked(game, &game->arrivals[0]));
        play_ticks(&run, hands_off, 89);
        assert_int_equal(turret_enemy_count(game), 0);
        run_tick(&run, hands_off);
        const TurretEnemy *enemy = &game->enemies[0];
        assert_between(real(int_max(int_abs(enemy->at.x), int_abs(enemy->at.y))), 335, 340);
        assert_near(degrees(angle_of(marker.at) - enemy->bearing), 0, 0.01);
    }
}

TEST(clearing_the_last_wave_wins)
{
    start("waves = 2\nwave_size = 3\nwave_growth = 1\nfront = 0\nupgrades = no");
    assert_int_equal(play_until(&run, point_at(0), TURRET_EVENT_CLEARED).value, 1);
    assert_int_equal(run.status.outcome, OUTCOME_RUNNING);
    play_until(&run, point_at(0), TURRET_EVENT_CLEARED);
    assert_int_equal(run.status.outcome, OUTCOME_WON);
    assert_string_equal(run.status.ending, "cleared");
    assert_int_equal(run.status.stats[TURRET_STAT_KILLS], 7);
    assert_int_equal(run.status.stats[TURRET_STAT_WAVES], 2);
}

TEST(losing_the_last_health_to_the_last_enemy_loses)
{
    start("waves = 1\nwave_size = 1\nhealth = 1");
    play_until(&run, hands_off, TURRET_EVENT_DAMAGED);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
}

TEST(a_boss_leads_the_last_wave_and_killing_it_wins)
{
    start(
        "waves = 2\nwave_size = 1\nwave_growth = 0\nfront = 0\nupgrades = no\nfinal_boss = king\nking_health = 2");
    assert_int_equal(play_until(&run, point_at(0), TURRET_EVENT_BOSS).detail, TURRET_KING);
    assert_int_equal(game->wave, 2);
    play_until(&run, point_at(0), TURRET_EVENT_CLEARED);
    assert_string_equal(run.status.ending, "boss");
}

TEST(endless_waves_grow_larger_denser_and_faster)
{
    const char *keys =
        "waves = 0\nwave_size = 4\nwave_growth = 2\nspawn_gap = 2\nspawn_growth = 10\npace_growth = 5";
    assert_int_equal(plan_wave(keys, 10), 24);
    assert_int_equal(plan[1].tick, SECOND);
    assert_int_equal(turret_wave_pace(&game->level, 10), 150);
    assert_int_equal(plan_wave(keys, INT32_MAX), TURRET_WAVE_MAX);
}

TEST(arrivals_wait_while_the_pool_of_enemies_is_full)
{
    start("wave_size = 1");
    for (int i = 0; i < TURRET_ENEMIES_MAX; i++)
        place(TURRET_TANK, 180, 300);
    play_ticks(&run, hands_off, 3 * SECOND);
    assert_int_equal(game->arrival_count, 1);
    game->enemies[5].serial = 0;
    run_tick(&run, hands_off);
    assert_int_equal(game->enemies[5].kind, TURRET_CRAWLER);
}

TEST(a_pincer_sends_squads_from_opposite_sides)
{
    plan_wave("formation_1 = pincer\nsquad = 2", 0);
    assert_between(apart(0, 1), 0, 24);
    assert_between(apart(1, 2), 156, 180);
}

TEST(a_spiral_steps_round_one_way)
{
    plan_wave("formation_1 = spiral\nspiral_step = 30", 0);
    for (int i = 1; i < 6; i++)
        assert_near(apart(0, i), 30 * i, 0.01);
}

TEST(a_column_comes_in_single_file)
{
    plan_wave("formation_1 = column", 0);
    assert_int_equal(plan[0].bearing, plan[3].bearing);
    assert_true(plan[0].tick < plan[1].tick && plan[2].tick < plan[3].tick);
    assert_int_not_equal(plan[0].bearing, plan[4].bearing);
}

TEST(a_wall_comes_abreast_and_a_ring_from_all_sides)
{
    const char *keys = "formation_1 = wall\nformation_3 = ring";
    plan_wave(keys, 0);
    assert_near(apart(0, 3), 33, 0.01);
    assert_int_equal(plan[0].tick, plan[3].tick);
    plan_wave(keys, 1);
    assert_near(apart(0, 1), 90, 0.01);
    assert_near(apart(0, 2), 180, 0.01);
    assert_int_equal(plan[0].tick, plan[3].tick);
}

TEST(a_swarm_comes_in_a_knot)
{
    plan_wave("formation_1 = swarm\nsquad = 8\nfront = 180", 0);
    for (int i = 1; i < 8; i++) {
        assert_between(apart(0, i), 0, 26);
        assert_between(plan[i].tick, 0, 2.2 * SECOND);
    }
}

TEST(incoming_counts_kinds_by_their_shares_and_then_looks_to_the_next_wave)
{
    start("waves = 2\nwave_size = 8\nwave_growth = 4\nspawn_gap = 0.1\ncrawler_share = 3\ntank_share = 1");
    int32_t counts[TURRET_KIND_COUNT];
    run_tick(&run, hands_off);
    assert_int_equal(turret_incoming(game, counts), 1);
    assert_int_equal(counts[TURRET_CRAWLER], 6);
    assert_int_equal(counts[TURRET_TANK], 2);
    play_ticks(&run, hands_off, 3 * SECOND);
    assert_int_equal(turret_incoming(game, counts), 2);
    assert_int_equal(counts[TURRET_TANK], 3);
    play_ticks(&run, press(TURRET_CALL), 3 * SECOND);
    assert_int_equal(turret_incoming(game, counts), 0);
}

/* A fingerprint of each wave and offer as it begins, under a player who holds `input` and picks `pick`. */
static uint64_t challenge(uint32_t seed, Input input, int pick)
{
    start_seeded("waves = 5\nhealth = 1000\nwander = 180\ndart_share = 4\nformation_2 = swarm", seed);
    Hash waves = hash_start();
    Hash offers = hash_start();
    while (!run_over(&run)) {
        int32_t wave = game->wave;
        int32_t offer_count = game->offer_count;
        run_tick(&run, game->offer_ticks > 0 && game->ticks % 2 == 0 ? press(pick) : input);
        for (int i = 0; game->wave > wave && i < game->arrival_count; i++) {
            const TurretArrival *arrival = &game->arrivals[i];
            HASH_FIELDS(&waves, arrival->kind, arrival->bearing, arrival->side, arrival->tick - game->ticks);
        }
        if (game->offer_count > offer_count)
            HASH_FIELDS(&offers, game->offers[0], game->offers[1], game->offers[2]);
    }
    return waves.value ^ offers.value;
}

TEST(one_seed_gives_the_same_waves_and_offers_whatever_the_player_does)
{
    uint64_t idle = challenge(7, hands_off, 0);
    assert_int_equal(challenge(7, press(TURRET_RIGHT | TURRET_FIRE), TURRET_PICK_2), idle);
    assert_int_equal(challenge(7, point_at(10), TURRET_PICK_3), idle);
    assert_int_not_equal(challenge(8, hands_off, 0), idle);
}

TEST(a_wave_can_be_called_once_half_of_this_one_is_in_and_pays_for_each_enemy_left)
{
    start("wave_size = 8\nspawn_gap = 1");
    play_ticks(&run, hands_off, 4 * SECOND);
    assert_int_equal(turret_call_bonus(game), 0);
    assert_int_equal(play_count(&run, press(TURRET_CALL), 1, TURRET_EVENT_CALLED), 0);
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(turret_call_bonus(game), 800);
    run_tick(&run, press(TURRET_CALL));
    assert_int_equal(game->score, 800);
    assert_int_equal(game->wave, 2);
    assert_int_equal(game->arrival_count, 4 + 10);
    assert_int_equal(run.status.stats[TURRET_STAT_CALLS], 1);
}

TEST(a_called_wave_is_the_one_that_would_have_come)
{
    int size = plan_wave("wave_size = 2\nwander = 180", 1);
    play_ticks(&run, hands_off, 4 * SECOND);
    run_tick(&run, press(TURRET_CALL));
    assert_int_equal(game->arrival_count, size);
    for (int i = 0; i < size; i++)
        assert_int_equal(game->arrivals[i].bearing, plan[i].bearing);
}

TEST(holding_call_calls_one_wave_only)
{
    start("waves = 9\nwave_size = 2");
    play_ticks(&run, hands_off, 4 * SECOND);
    assert_int_equal(play_count(&run, press(TURRET_CALL), 10 * SECOND, TURRET_EVENT_CALLED), 1);
}

TEST(the_last_wave_has_none_to_call)
{
    start("waves = 1\nwave_size = 2");
    play_ticks(&run, hands_off, 4 * SECOND);
    assert_int_equal(play_count(&run, press(TURRET_CALL), 1, TURRET_EVENT_CALLED), 0);
}

static void kill_crawlers(int count)
{
    for (int i = 0; i < count; i++) {
        place(TURRET_CRAWLER, 0, 120);
        fire_once();
    }
}

TEST(every_fifth_kill_in_a_row_raises_the_multiplier_up_to_its_limit)
{
    start_empty("combo_limit = 3");
    kill_crawlers(5);
    assert_int_equal(game->score, 4 * 100 + 200);
    kill_crawlers(15);
    place(TURRET_CRAWLER, 0, 120);
    Event event = play_until(&run, point_at(0), TURRET_EVENT_COMBO);
    assert_int_equal(event.value, 21);
    assert_int_equal(event.detail, 3);
}

TEST(a_combo_lapses_only_while_there_is_something_to_shoot)
{
    start_empty("");
    kill_crawlers(3);
    play_ticks(&run, hands_off, 10 * SECOND);
    place(TURRET_TANK, 180, 290);
    play_ticks(&run, hands_off, 2 * SECOND - 1);
    assert_int_equal(game->combo, 3);
    run_tick(&run, hands_off);
    assert_int_equal(game->combo, 0);
    assert_int_equal(run.status.stats[TURRET_STAT_COMBO], 3);
}

TEST(damage_breaks_a_combo)
{
    start_empty("");
    kill_crawlers(3);
    place(TURRET_CRAWLER, 180, 60);
    run_tick(&run, hands_off);
    assert_int_equal(game->combo, 0);
}
