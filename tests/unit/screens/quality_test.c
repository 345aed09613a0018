/* The Quality setting, and what a lowered resolution keeps sharp. */
#include "support/test.h"

#include "gfx/shading.h"
#include "session/settings.h"
#include "support/driver.h"

static const Graphics BROWSER = {.surface_side_max = 4096, .stacks_planes = true};

static void open_on(Viewport viewport, const char *game, const char *level)
{
    driver_open(game, level);
    app_set_graphics(BROWSER);
    app_resize(viewport);
}

/* The last of the frames in some seconds, each `ms` long. */
static const Frame *run(double seconds, double ms)
{
    const Frame *frame = NULL;
    for (int i = 0; i < (int)(seconds * 1000 / ms); i++) {
        driver_send(DEVICE_STICK, 0, 0, (Vec){0, 0});
        frame = driver_frame(ms);
    }
    return frame;
}

static void assert_widths(const Frame *frame, int screen, int back, int front)
{
    assert_int_equal(frame->surfaces[SURFACE_SCREEN].width, screen);
    assert_int_equal(frame->surfaces[SURFACE_BACK].width, back);
    assert_int_equal(frame->surfaces[SURFACE_FRONT].width, front);
}

TEST(slow_frames_lower_the_field_and_leave_the_interface_sharp_and_in_place)
{
    open_on((Viewport){1280, 720, 1}, "turret", "1");
    assert_widths(run(1, 1000.0 / 60), 1280, 0, 0);
    Rect pause = driver_widget("Pause");
    assert_widths(run(3, 80), 0, 640, 1280);
    Rect lowered = driver_widget("Pause");
    assert_memory_equal(&pause, &lowered, sizeof pause);
}

TEST(the_setting_steps_from_auto_to_high_to_low_and_is_saved)
{
    open_on((Viewport){1280, 720, 1}, "turret", "1");
    driver_key(SCAN_ESCAPE);
    driver_click("Settings");
    driver_click("Quality: Auto. Next");
    assert_widths(run(4, 80), 1280, 0, 0);
    driver_click("Quality: High. Next");
    assert_widths(run(1, 1000.0 / 60), 0, 640, 1280);
    driver_restart(NULL, NULL);
    assert_int_equal(settings()->quality, QUALITY_LOW);
}

TEST(high_keeps_every_pixel_however_slow_play_is)
{
    open_on((Viewport){1280, 720, 1}, "turret", "1");
    driver_choose("quality", QUALITY_HIGH);
    assert_widths(run(4, 80), 1280, 0, 0);
}

TEST(a_host_with_no_surfaces_gets_one_pass_at_any_setting)
{
    driver_open("turret", "1");
    driver_choose("quality", QUALITY_LOW);
    const Frame *frame = run(1, 80);
    assert_widths(frame, 1280, 0, 0);
    assert_int_equal(frame->pass_count, 1);
}

TEST(a_dense_phone_has_its_text_at_two_pixels_a_point)
{
    open_on((Viewport){1170, 2532, 3}, "turret", "1");
    driver_choose("quality", QUALITY_LOW);
    assert_widths(run(1, 20), 0, 326, 780);
}

TEST(a_menu_draws_only_what_changes)
{
    open_on((Viewport){1280, 720, 1}, NULL, NULL);
    driver_choose("quality", QUALITY_LOW);
    driver_choose("reduced_motion", true);
    assert_int_equal(run(1, 20)->pass_count, 0);
    driver_send(DEVICE_POINTER_MOVE, 0, 0, rect_centre(driver_widget("Settings")));
    assert_between(shaded_pixels(driver_frame(20)), 1000, 1280 * 720 / 10);
}

static bool changes_front(const Frame *frame)
{
    return frame->passes[frame->pass_count - 1].surface == SURFACE_FRONT;
}

TEST(over_a_field_a_second_change_of_the_front_waits_a_moment_and_is_not_lost)
{
    open_on((Viewport){1280, 720, 1}, "turret", "1");
    driver_choose("quality", QUALITY_LOW);
    Vec pause = rect_centre(driver_widget("Pause"));
    run(0.5, 20);
    driver_send(DEVICE_POINTER_MOVE, 0, 0, pause);
    assert_true(changes_front(driver_frame(20)));
    driver_send(DEVICE_POINTER_MOVE, 0, 0, (Vec){640, 100});
    const Frame *resting = driver_frame(20);
    int resting_vertices = resting->vertex_count;
    assert_false(changes_front(resting));
    const Frame *next = driver_frame(40);
    assert_true(changes_front(next));
    assert_true(next->vertex_count > resting_vertices + 100);
    for (const Pass *pass = next->passes; pass < next->passes + next->pass_count; pass++)
        assert_true(pass->surface < SURFACE_FIRST_STILL); /* the front's stills were kept */
}

TEST(a_map_is_soft_while_it_scrolls_and_sharp_before_the_arcade_sleeps)
{
    open_on((Viewport){1280, 720, 1}, "turret", NULL);
    driver_choose("quality", QUALITY_LOW);
    run(1, 20);
    const Frame *frame = NULL;
    for (int i = 0; i < 4; i++) {
        driver_send(DEVICE_WHEEL, 0, 0, (Vec){0, -60});
        frame = driver_frame(20);
    }
    assert_widths(frame, 0, 640, 0);
    int frames = 0, front_width = 0;
    for (; frames < 200 && (frame = driver_frame(20)) != NULL; frames++)
        front_width = frame->surfaces[SURFACE_FRONT].width;
    assert_true(frames < 200);
    assert_int_equal(front_width, 1280);
}
