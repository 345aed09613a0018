/* Offers, each upgrade, and the loadouts. */
#include "arena.h"

static void reach_offer(const char *keys, uint32_t seed)
{
    start_seeded(keys, seed);
    run_tick(&run, hands_off);
    clear_field();
    assert_true(game->offer_ticks > 0);
}

static void take(TurretUpgrade upgrade)
{
    game->offer_ticks = SECOND;
    game->offers[0] = upgrade;
    run_tick(&run, press(TURRET_PICK_1));
    run_tick(&run, hands_off);
}

static void start_with(TurretLoadout loadout, const char *keys)
{
    RunSetup setup = play_setup(&turret_rules, keys, 1);
    setup.options.values[0] = (int32_t)loadout;
    run_start(&run, &setup);
}

TEST(each_pick_takes_its_offer_and_begins_the_next_wave)
{
    for (int i = 0; i < TURRET_OFFERS; i++) {
        reach_offer("", 1);
        TurretUpgrade offered = game->offers[i];
        play_ticks(&run, point_at(0), SECOND);
        assert_int_equal(game->wave, 1);
        assert_int_equal(game->shots_fired, 0);
        run_tick(&run, press(TURRET_PICK_1 << i));
        assert_int_equal(game->upgrades[offered], 1);
        assert_int_equal(game->wave, 2);
    }
}

TEST(offers_are_three_different_upgrades_and_hold_the_twin_barrel_at_most_once)
{
    for (uint32_t seed = 1; seed <= 20; seed++) {
        reach_offer("waves = 0", seed);
        int twins = 0;
        for (int wave = 0; wave < 12; wave++) {
            for (int i = 0; i < TURRET_OFFERS; i++) {
                assert_int_not_equal(game->offers[i], game->offers[(i + 1) % TURRET_OFFERS]);
                twins += game->offers[i] == TURRET_UPGRADE_TWIN;
            }
            run_tick(&run, press(TURRET_PICK_1));
            clear_field();
        }
        assert_int_equal(twins, 1);
    }
}

TEST(an_offer_takes_its_first_upgrade_after_ten_seconds)
{
    reach_offer("", 1);
    int32_t offered_tick = game->ticks;
    assert_int_equal(play_until(&run, hands_off, TURRET_EVENT_UPGRADED).value, game->offers[0]);
    assert_int_equal(game->ticks - offered_tick, 10 * SECOND);
}

TEST(a_wave_called_early_keeps_its_upgrade_owed_and_a_held_pick_takes_only_one)
{
    start("wave_size = 2");
    play_ticks(&run, hands_off, 4 * SECOND);
    run_tick(&run, press(TURRET_CALL));
    clear_field();
    assert_int_equal(play_count(&run, press(TURRET_PICK_1), SECOND, TURRET_EVENT_UPGRADED), 1);
    assert_int_equal(game->wave, 2);
    assert_int_equal(play_count(&run, press(TURRET_PICK_2), SECOND, TURRET_EVENT_UPGRADED), 1);
    assert_int_equal(game->wave, 3);
}

TEST(a_level_without_upgrades_goes_straight_on)
{
    start("upgrades = no");
    run_tick(&run, hands_off);
    clear_field();
    assert_int_equal(game->offer_ticks, 0);
    assert_int_equal(game->wave, 2);
}

TEST(the_turn_upgrade_turns_faster)
{
    start_empty("");
    take(TURRET_UPGRADE_TURN);
    play_ticks(&run, point_at(170), SECOND / 2);
    assert_near(degrees(game->gun.facing), 117, 0.01);
}

TEST(the_fire_upgrade_fires_faster_and_enlarges_the_pool_to_match)
{
    start_empty("");
    take(TURRET_UPGRADE_FIRE);
    take(TURRET_UPGRADE_FIRE);
    assert_near(play_count(&run, point_at(0), 10 * SECOND, TURRET_EVENT_FIRED), 125, 1);
}

TEST(a_piercing_shot_hits_one_more_enemy_and_each_only_once)
{
    start_empty("");
    take(TURRET_UPGRADE_PIERCE);
    for (int i = 0; i < 3; i++)
        place(TURRET_TANK, 0, 140 + 70 * i);
    fire_once();
    assert_int_equal(game->enemies[0].health, 9);
    assert_int_equal(game->enemies[1].health, 9);
    assert_int_equal(game->enemies[2].health, 10);
    assert_int_equal(run.status.stats[TURRET_STAT_ACCURACY], 100);
}

TEST(the_twin_barrel_fires_two_shots_abreast_and_never_runs_dry)
{
    start_empty("");
    take(TURRET_UPGRADE_TWIN);
    run_tick(&run, point_at(0));
    assert_near(real(game->shots[0].at.x), -TURRET_TWIN_OFFSET, 0.01);
    assert_near(real(game->shots[1].at.x), TURRET_TWIN_OFFSET, 0.01);
    play_ticks(&run, point_at(0), 10 * SECOND - 1);
    assert_near(game->shots_fired, 2 * 56, 2);
}

TEST(a_repair_adds_three_health_even_past_full)
{
    start_empty("");
    game->health = 5;
    take(TURRET_UPGRADE_REPAIR);
    assert_int_equal(game->health, 8);
    assert_int_equal(game->full_health, 10);
    take(TURRET_UPGRADE_REPAIR);
    assert_int_equal(game->health, 11);
    assert_int_equal(game->full_health, 11);
}

TEST(piled_up_upgrades_keep_the_gun_within_its_limits)
{
    start_empty("turn_upgrade = 200\nfire_upgrade = 200\nshot_speed = 16");
    take(TURRET_UPGRADE_TWIN);
    for (int i = 0; i < 50; i++) {
        take(TURRET_UPGRADE_TURN);
        take(TURRET_UPGRADE_FIRE);
    }
    assert_near(real(game->gun.turn_rate), 3600, 0);
    play_ticks(&run, point_at(0), 2 * SECOND);
    assert_int_equal(shots_in_flight(), TURRET_SHOTS_MAX);
}

TEST(swift_trades_fire_rate_for_turn_rate)
{
    start_with(TURRET_SWIFT, "");
    assert_near(real(game->gun.turn_rate), 243, 0.01);
    assert_near(play_count(&run, point_at(0), 10 * SECOND, TURRET_EVENT_FIRED), 80 / 1.35, 1);
}

TEST(rapid_trades_turn_rate_for_fire_rate_and_enlarges_the_pool)
{
    start_with(TURRET_RAPID, "");
    assert_near(real(game->gun.turn_rate), 180 / 1.35, 0.01);
    assert_near(play_count(&run, point_at(0), 10 * SECOND, TURRET_EVENT_FIRED), 108, 1);
    assert_int_equal(game->gun.pool, 14);
}

TEST(a_level_can_withhold_loadouts)
{
    start_with(TURRET_RAPID, "loadout = no");
    assert_near(real(game->gun.turn_rate), 180, 0);
}
