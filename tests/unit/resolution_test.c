/* The choice of resolution, against devices that are made up of a few numbers. */
#include "support/test.h"

#include "gfx/geometry.h"
#include "gfx/resolution.h"

#define FULL_HD (1920.0F * 1080)

typedef struct {
    float refresh_ms;
    float fixed_ms, full_ms; /* what a frame takes with no pixels, and what all of the screen's add */
} Device;

static Resolution resolution;
static int changes;

static float share(void)
{
    return resolution_share(resolution.pixels, FULL_HD);
}

static float frame_ms(Device device)
{
    float work_ms = device.fixed_ms + device.full_ms * share() * share();
    return ceilf(work_ms / device.refresh_ms) * device.refresh_ms;
}

static void run(Device device, float seconds)
{
    changes = 0;
    for (double ms = 0; ms < seconds * 1000;) {
        float before = share(), took = frame_ms(device);
        resolution_note_frame(&resolution, took, FULL_HD);
        changes += share() != before;
        ms += took;
    }
}

static const Device FAST = {16.67F, 2, 4}, SLOW = {16.67F, 6, 70}, HALF_RATE = {33.33F, 2, 4};

TEST(a_fast_device_keeps_every_pixel_at_60_and_144_hz)
{
    resolution = resolution_start(0);
    run(FAST, 60);
    assert_int_equal(changes, 0);
    run((Device){6.94F, 2, 10}, 60);
    assert_int_equal(changes, 0);
}

TEST(stalls_change_nothing)
{
    resolution = resolution_start(0);
    for (int i = 0; i < 20; i++) {
        resolution_note_frame(&resolution, 3000, FULL_HD);
        resolution_note_frame(&resolution, 120, FULL_HD);
        run(FAST, 1 + 0.03F * (float)i);
        assert_true(changes == 0 && share() == 1);
    }
}

TEST(a_slow_device_is_smooth_within_three_seconds)
{
    resolution = resolution_start(0);
    run(SLOW, 3);
    assert_between(frame_ms(SLOW), 16, 17);
    assert_true(resolution.pixels >= RESOLUTION_PIXELS_LEAST);
}

TEST(it_comes_to_rest_near_the_most_pixels_that_are_smooth)
{
    const Device middling = {16.67F, 4, 20};
    resolution = resolution_start(0);
    run(middling, 120);
    run(middling, 600);
    assert_between(changes, 0, 2);
    assert_between(middling.fixed_ms + middling.full_ms * share() * share(), 13.5, 16.67);
}

TEST(the_pixels_come_back_after_a_busy_while)
{
    resolution = resolution_start(0);
    run(SLOW, 5);
    run(FAST, 30);
    assert_true(share() == 1);
}

TEST(a_display_that_is_known_to_be_30_hz_loses_nothing)
{
    resolution = resolution_start(33.33F);
    run(HALF_RATE, 600);
    assert_int_equal(changes, 0);
}

TEST(a_display_that_drops_to_30_hz_has_its_pixels_back_within_three_seconds)
{
    resolution = resolution_start(16.67F);
    run(HALF_RATE, 3);
    assert_true(share() == 1);
    run(HALF_RATE, 100);
    assert_int_equal(changes, 0);
}

TEST(a_slow_device_is_helped_on_a_30_hz_display_and_after_that_speeds_up)
{
    resolution = resolution_start(33.33F);
    run((Device){33.33F, 6, 70}, 3);
    assert_between(frame_ms((Device){33.33F, 6, 70}), 33, 34);
    run(FAST, 40);
    run((Device){16.67F, 4, 20}, 3);
    assert_true(share() < 1);
}

TEST(a_device_on_which_stretching_costs_more_than_it_saves_gets_its_pixels_back)
{
    resolution = resolution_start(0);
    for (int frame = 0; frame < 200; frame++)
        resolution_note_frame(&resolution, share() == 1 ? 19 : 22, FULL_HD);
    assert_true(share() == 1);
}

TEST(a_device_that_is_slow_even_with_the_fewest_pixels_keeps_to_them)
{
    const Device crawling = {16.67F, 30, 100};
    resolution = resolution_start(0);
    run(crawling, 5);
    run(crawling, 600);
    assert_true(changes == 0 && resolution.pixels == RESOLUTION_PIXELS_LEAST);
}
