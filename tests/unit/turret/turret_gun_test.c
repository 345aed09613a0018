/* Turret's core rules for turning, firing and shots. */
#include "arena.h"

TEST(turret_turns_toward_the_pointer_at_180_degrees_a_second)
{
    start_empty("");
    assert_int_equal(game->gun.facing, ANGLE_UP);
    play_ticks(&run, point_at(170), SECOND / 2);
    assert_near(degrees(game->gun.facing), 90, 0.01);
}

TEST(turret_turns_the_shorter_way_round)
{
    start_empty("");
    play_ticks(&run, point_at(200), 10);
    assert_near(degrees(game->gun.facing), -30, 0.01);
    game->gun.facing = angle(170);
    play_ticks(&run, point_at(225), 10);
    assert_near(degrees(game->gun.facing), -160, 0.01);
}

TEST(turret_never_overshoots)
{
    start_empty("turn_rate = 1000");
    for (int tick = 0; tick < 20; tick++) {
        run_tick(&run, point_at(45));
        assert_between(degrees(game->gun.facing), 0, 45);
    }
    assert_int_equal(game->gun.facing, angle(45));
}

TEST(released_turret_turns_back_to_face_up_at_once_in_classic)
{
    start_builtin("classic", 1);
    play_ticks(&run, point_at(90), SECOND);
    play_ticks(&run, hands_off, 10);
    assert_near(degrees(game->gun.facing), 60, 0.01);
    play_ticks(&run, hands_off, SECOND);
    assert_int_equal(game->gun.facing, ANGLE_UP);
}

TEST(turn_back_waits_six_tenths_of_a_second_on_map_levels)
{
    start_builtin("4", 1);
    play_ticks(&run, point_at(90), SECOND);
    play_ticks(&run, hands_off, 36);
    assert_int_equal(game->gun.facing, angle(90));
    run_tick(&run, hands_off);
    assert_near(degrees(game->gun.facing), 87, 0.01);
}

TEST(turret_fires_only_while_the_pointer_is_down)
{
    start_empty("");
    assert_int_equal(play_count(&run, hands_off, SECOND, TURRET_EVENT_FIRED), 0);
    assert_int_equal(play_count(&run, point_at(0), 1, TURRET_EVENT_FIRED), 1);
    assert_int_equal(play_count(&run, hands_off, SECOND, TURRET_EVENT_FIRED), 0);
}

TEST(turret_fires_only_within_20_degrees_of_the_target)
{
    for (int side = -1; side <= 1; side += 2) {
        start_empty("turn_rate = 20");
        play_until(&run, point_at(90 * side), TURRET_EVENT_FIRED);
        assert_between(degrees(game->gun.facing) * side, 69.99, 70.34);
    }
}

TEST(turret_fires_eight_times_a_second_though_that_is_no_whole_number_of_ticks)
{
    start_empty("");
    assert_int_equal(play_count(&run, point_at(0), 10 * SECOND, TURRET_EVENT_FIRED), 80);
}

TEST(tapping_fires_no_faster_than_holding)
{
    start_empty("fire_interval = 1");
    for (int tick = 0; tick < 3 * SECOND; tick++)
        run_tick(&run, tick % 2 == 0 ? point_at(0) : hands_off);
    assert_int_equal(game->shots_fired, 3);
}

TEST(shots_leave_along_the_facing_not_toward_the_pointer)
{
    start_empty("");
    run_tick(&run, point_at(18));
    play_ticks(&run, hands_off, 20);
    assert_near(degrees(angle_of(game->shots[0].at)), 3, 0.05);
}

TEST(shots_fly_at_256_pixels_a_second_and_end_at_300)
{
    start_empty("");
    run_tick(&run, point_at(0));
    const TurretShot *shot = &game->shots[0];
    double first = hypot(real(shot->at.x), real(shot->at.y));
    play_ticks(&run, hands_off, SECOND / 2);
    assert_near(hypot(real(shot->at.x), real(shot->at.y)) - first, 128, 0.01);
    while (shot->serial != 0) {
        assert_between(hypot(real(shot->at.x), real(shot->at.y)), 0, 300);
        run_tick(&run, hands_off);
    }
    assert_near(hypot(real(shot->at.x), real(shot->at.y)), 300, 0.01);
}

TEST(with_all_ten_shots_in_flight_the_turret_holds_fire_until_one_ends)
{
    start_empty("fire_interval = 0.02");
    assert_int_equal(play_count(&run, point_at(0), 55, TURRET_EVENT_FIRED), 10);
    assert_int_equal(shots_in_flight(), 10);
    assert_int_equal(play_count(&run, point_at(0), 25, TURRET_EVENT_FIRED), 10);
}

TEST(keys_turn_both_ways_and_never_turn_back)
{
    start_empty("");
    play_ticks(&run, press(TURRET_RIGHT), 20);
    Angle facing = game->gun.facing;
    assert_between(degrees(facing), 30, 60);
    play_ticks(&run, hands_off, 5 * SECOND);
    assert_int_equal(game->gun.facing, facing);
    play_ticks(&run, press(TURRET_LEFT), 20);
    assert_int_equal(game->gun.facing, ANGLE_UP);
    assert_int_equal(game->shots_fired, 0);
}

TEST(a_key_turn_starts_finely_and_reaches_the_turn_rate)
{
    start_empty("turn_rate = 360");
    play_ticks(&run, press(TURRET_RIGHT), 3);
    assert_between(degrees(game->gun.facing), 1, 5);
    play_ticks(&run, press(TURRET_RIGHT), 12);
    Angle before = game->gun.facing;
    run_tick(&run, press(TURRET_RIGHT));
    assert_near(degrees(game->gun.facing - before), 6, 0.01);
}

TEST(keys_never_turn_faster_than_a_slow_turret_can)
{
    start_empty("turn_rate = 20");
    play_ticks(&run, press(TURRET_LEFT), SECOND);
    assert_near(degrees(game->gun.facing), -20, 0.01);
}

TEST(the_fire_key_fires_along_the_facing_whatever_the_aim)
{
    start_empty("");
    game->gun.facing = angle(90);
    run_tick(&run, (Input){TURRET_FIRE, 700});
    assert_int_equal(shots_in_flight(), 1);
    assert_int_equal(game->shots[0].heading, angle(90));
}

TEST(the_pointer_brings_the_turn_back_after_keys)
{
    start_empty("");
    play_ticks(&run, press(TURRET_RIGHT), 20);
    run_tick(&run, point_at(90));
    play_ticks(&run, hands_off, 2 * SECOND);
    assert_int_equal(game->gun.facing, ANGLE_UP);
}

TEST(a_shot_kills_the_nearest_enemy_in_its_way_and_ends)
{
    start_empty("shot_speed = 8000");
    const TurretEnemy *far = place(TURRET_CRAWLER, 0, 160);
    const TurretEnemy *near = place(TURRET_CRAWLER, 0, 110);
    fire_once();
    assert_int_equal(near->serial, 0);
    assert_int_not_equal(far->serial, 0);
}

TEST(the_fastest_shot_jumps_over_no_enemy)
{
    for (int distance = 60; distance <= 300; distance += 7) {
        start_empty("shot_speed = 8000\nsplit_fan = 0");
        place(TURRET_SPLITLING, 0, distance);
        fire_once();
        assert_int_equal(game->kills, 1);
    }
}

TEST(accuracy_is_the_share_of_shots_that_hurt_something)
{
    start_empty("");
    place(TURRET_CRAWLER, 0, 200);
    const TurretEnemy *beside = place(TURRET_CRAWLER, 25, 300);
    for (int i = 0; i < 4; i++)
        fire_once();
    assert_int_not_equal(beside->serial, 0);
    assert_int_equal(run.status.stats[TURRET_STAT_ACCURACY], 25);
}
