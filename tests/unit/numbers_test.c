#include "support/test.h"

#include <math.h>

#include "base/angle.h"
#include "base/random.h"
#include "base/ticks.h"

static const double TURN = 6.283185307179586;

TEST(sine_is_within_one_unit_of_the_true_value)
{
    for (Angle step = 0; step < 4096; step++) {
        double exact = sin(step * TURN / 4096) * FIXED_ONE;
        assert_between(angle_sin(step << 20), exact - 1, exact + 1);
    }
    assert_int_equal(angle_cos(ANGLE_UP), FIXED_ONE);
}

TEST(the_angle_of_a_point_undoes_the_point_of_an_angle)
{
    for (int step = 0; step < ANGLE_STEPS; step++)
        assert_int_equal(angle_to_step(angle_of(angle_point(angle_from_step(step), FIXED(5)))), step);
    assert_int_equal(angle_of((Point){0, 0}), ANGLE_UP);
    assert_int_equal(angle_to_step(angle_of((Point){FIXED(300), 0})), ANGLE_STEPS / 4);
}

TEST(turning_takes_the_shorter_way_and_stops_on_the_target)
{
    Angle ten = angle_from_degrees(FIXED(10));
    assert_int_equal(angle_approach(ANGLE_UP, angle_from_degrees(FIXED(270)), ten), (Angle)(0 - ten));
    assert_int_equal(angle_approach(ANGLE_UP, ten / 2, ten), ten / 2);
}

TEST(lengths_and_roots_are_exact_for_whole_answers)
{
    assert_int_equal(fixed_sqrt(FIXED(6.25)), FIXED(2.5));
    assert_true(point_within((Point){FIXED(600), 0}, (Point){0, FIXED(800)}, FIXED(1000)));
    assert_false(point_within((Point){FIXED(600), 0}, (Point){0, FIXED(800)}, FIXED(1000) - 1));
}

TEST(a_timer_carries_its_remainder)
{
    Timer timer = {0};
    int fired = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        timer_tick(&timer);
        if (timer_due(timer)) {
            timer_wind(&timer, FIXED(0.125));
            fired++;
        }
    }
    assert_int_equal(fired, 80);
}

TEST(random_draws_cover_their_range_evenly)
{
    Random random = random_keyed(1, 2, 3);
    int counts[5] = {0};
    for (int i = 0; i < 50000; i++)
        counts[random_between(&random, -2, 2) + 2]++;
    for (int i = 0; i < 5; i++)
        assert_between(counts[i], 9700, 10300);
}

TEST(a_weight_of_zero_is_never_drawn)
{
    Random random = random_keyed(4, 0, 0);
    int counts[3] = {0};
    for (int i = 0; i < 40000; i++)
        counts[random_weighted(&random, (const int32_t[]){1, 0, 3}, 3)]++;
    assert_int_equal(counts[1], 0);
    assert_between(counts[2], 29600, 30400);
}
