/* Each kind of enemy, the bosses and the weather. */
#include "arena.h"
#include "games/turret/enemy_pool.h"

TEST(a_crawler_walks_straight_in_at_32_pixels_a_second)
{
    start_empty("");
    const TurretEnemy *crawler = place(TURRET_CRAWLER, 90, 300);
    play_ticks(&run, hands_off, 2 * SECOND);
    assert_near(real(crawler->at.x), 236, 0.01);
    assert_near(real(crawler->at.y), 0, 0.01);
    assert_near(degrees(crawler->heading), -90, 0.01);
}

TEST(an_enemy_that_arrives_deals_its_damage_and_is_gone)
{
    start_empty("");
    assert_int_equal(game->health, 10);
    place(TURRET_CRAWLER, 90, 100);
    Event event = play_until(&run, hands_off, TURRET_EVENT_DAMAGED);
    assert_near(real(event.at.x), TURRET_BASE_RADIUS + 20, 1);
    assert_int_equal(game->health, 9);
    assert_int_equal(turret_enemy_count(game), 0);
    assert_int_equal(game->score, 0);
}

TEST(health_never_goes_below_zero_however_many_arrive_in_one_tick)
{
    start_empty("");
    for (int i = 0; i < 8; i++)
        place(TURRET_TANK, i * 45, 70);
    run_tick(&run, hands_off);
    assert_int_equal(game->health, 0);
    assert_int_equal(run.status.stats[TURRET_STAT_DAMAGE], 10);
    assert_int_equal(run.status.outcome, OUTCOME_LOST);
    assert_string_equal(run.status.ending, "overrun");
}

TEST(a_dart_is_fast_and_weaves_to_both_sides)
{
    start_empty("");
    const TurretEnemy *dart = place(TURRET_DART, 0, 300);
    play_ticks(&run, hands_off, 27);
    assert_near(degrees(dart->bearing), 11, 0.1);
    play_ticks(&run, hands_off, 54);
    assert_near(degrees(dart->bearing), -11, 0.1);
    assert_near(real(dart->distance), 300 - 64 * 81 / 60.0, 0.1);
}

TEST(a_tank_takes_ten_hits_and_deals_three)
{
    start_empty("");
    const TurretEnemy *tank = place(TURRET_TANK, 0, 300);
    place(TURRET_TANK, 180, 300);
    for (int i = 0; i < 9; i++)
        fire_once();
    assert_int_equal(tank->health, 1);
    assert_int_equal(tank->hit_tick, game->ticks);
    fire_once();
    assert_int_equal(tank->serial, 0);
    assert_int_equal(play_until(&run, hands_off, TURRET_EVENT_DAMAGED).value, 3);
}

TEST(a_killed_splitter_leaves_two_splitlings_that_fan_out)
{
    start_empty("splitter_health = 1");
    uint32_t serial = place(TURRET_SPLITTER, 0, 280)->serial;
    fire_once();
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(turret_enemy_count(game), 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(game->enemies[i].kind, TURRET_SPLITLING);
        assert_int_not_equal(game->enemies[i].serial, serial);
        assert_near(degrees(game->enemies[i].bearing), i == 0 ? -20 : 20, 0.1);
    }
}

TEST(a_splitter_that_arrives_does_not_split)
{
    start_empty("");
    place(TURRET_SPLITTER, 0, 70);
    play_until(&run, hands_off, TURRET_EVENT_DAMAGED);
    assert_int_equal(turret_enemy_count(game), 0);
}

TEST(a_shield_stops_shots_until_it_has_turned_away)
{
    start_empty("shot_speed = 8000\nshield_spin = 180");
    const TurretEnemy *enemy = place(TURRET_SHIELDED, 0, 300);
    fire_once();
    assert_int_equal(enemy->health, 2);
    assert_int_equal(enemy->block_tick, game->ticks);
    play_ticks(&run, hands_off, SECOND);
    fire_once();
    assert_int_equal(enemy->health, 1);
    play_ticks(&run, hands_off, SECOND);
    fire_once();
    assert_int_equal(enemy->health, 1);
}

TEST(the_king_circles_and_drops_crawlers)
{
    start_empty("");
    const TurretEnemy *king = place(TURRET_KING, 0, 240);
    play_until(&run, hands_off, TURRET_EVENT_BROOD);
    assert_true(king->serial != 0 && king->kind == TURRET_KING);
    assert_near(real(king->distance), 240, 0.01);
    assert_between(degrees(king->bearing), -40, -25);
    assert_int_equal(turret_enemy_count(game), 2);
    assert_int_equal(game->enemies[1].kind, TURRET_CRAWLER);
}

TEST(the_king_warns_charges_straight_and_retreats_to_circle_the_other_way)
{
    start_empty("boss_brood = 60");
    const TurretEnemy *king = place(TURRET_KING, 0, 240);
    play_until(&run, hands_off, TURRET_EVENT_WIND_UP);
    Angle bearing = king->bearing;
    int32_t warned_tick = game->ticks;
    play_until(&run, hands_off, TURRET_EVENT_CHARGE);
    assert_int_equal(game->ticks - warned_tick, 90);
    play_until(&run, hands_off, TURRET_EVENT_DAMAGED);
    assert_int_equal(king->bearing, bearing);
    play_ticks(&run, hands_off, 3 * SECOND);
    assert_int_equal(game->health, 7);
    assert_int_equal(king->move, TURRET_CIRCLING);
    assert_true(angle_turn(bearing, king->bearing) > 0);
}

TEST(enough_hits_after_the_warning_stun_a_boss_and_spare_the_base)
{
    start_empty("boss_brood = 60");
    const TurretEnemy *king = place(TURRET_KING, 0, 240);
    play_until(&run, hands_off, TURRET_EVENT_WIND_UP);
    game->gun.facing = king->bearing;
    play_until(&run, press(TURRET_FIRE), TURRET_EVENT_STUNNED);
    assert_int_equal(king->full_health - king->health, game->level.boss_stagger);
    play_until(&run, hands_off, TURRET_EVENT_WIND_UP);
    assert_int_equal(game->health, 10);
    assert_int_equal(run.status.stats[TURRET_STAT_STUNS], 1);
}

TEST(a_boss_below_half_health_charges_sooner)
{
    int32_t ticks[2];
    for (int wounded = 0; wounded < 2; wounded++) {
        start_empty("");
        place(TURRET_KING, 0, 240)->health /= wounded ? 3 : 1;
        play_until(&run, hands_off, TURRET_EVENT_WIND_UP);
        ticks[wounded] = game->ticks;
    }
    assert_true(ticks[1] < ticks[0] - SECOND);
}

TEST(the_queen_swings_to_and_fro_behind_a_shield_and_lays_three_at_a_time)
{
    start_empty("");
    const TurretEnemy *queen = place(TURRET_QUEEN, 0, 240);
    play_until(&run, hands_off, TURRET_EVENT_BROOD);
    assert_int_equal(turret_enemy_count(game), 4);
    assert_true(queen->shielded && queen->swing > 0);
    play_until(&run, hands_off, TURRET_EVENT_BROOD);
    assert_true(queen->swing < 0);
}

TEST(the_queen_drops_her_shield_and_charges_on_a_curve)
{
    start_empty("boss_brood = 60\nhealth = 3");
    const TurretEnemy *queen = place(TURRET_QUEEN, 0, 240);
    play_until(&run, hands_off, TURRET_EVENT_WIND_UP);
    assert_false(queen->shielded);
    Angle bearing = queen->bearing;
    play_until(&run, hands_off, TURRET_EVENT_DAMAGED);
    assert_between(degrees(queen->bearing - bearing), 25, 45);
    assert_string_equal(run.status.ending, "crushed");
}

TEST(a_whirlwind_carries_enemies_round_the_turret)
{
    start_empty("swirl = 20");
    const TurretEnemy *crawler = place(TURRET_CRAWLER, 0, 300);
    play_ticks(&run, hands_off, 2 * SECOND);
    assert_near(degrees(crawler->bearing), 40, 0.01);
}

TEST(a_sandstorm_hides_far_enemies_except_in_lulls_but_shots_still_hit_them)
{
    start_empty("sight = 150\ngust = 4\ntank_speed = 4");
    const TurretEnemy *tank = place(TURRET_TANK, 0, 280);
    play_ticks(&run, hands_off, 2 * SECOND);
    fire_once();
    assert_false(turret_sees(game, tank));
    assert_int_equal(tank->health, 9);
    play_ticks(&run, hands_off, 5 * SECOND - game->ticks);
    assert_true(turret_sees(game, tank));
}
