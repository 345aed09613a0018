/* The rules of the level map. */
#include "support/test.h"

#include "screens/map/map_view.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "support/driver.h"

static const Vec OPEN_GROUND = {100, 360};

/* Opens Turret's map in the middle, at level 10, with room to scroll both ways. */
static void open_midway(void)
{
    driver_start(1280, 720);
    for (int level = 1; level <= 9; level++)
        driver_award("turret", label("%d", level).text, 1, 100);
    selection_remember_pack(packs_builtin(&registry[0], NULL));
    driver_key(SCAN_ENTER);
    driver_frame(0);
}

static float offset(void)
{
    return map_view_scroll()->offset;
}

static float moved_in(double seconds)
{
    driver_frame(0);
    float before = offset();
    driver_wait(seconds);
    return offset() - before;
}

static void drag(PointerButton button, Vec from, float step, int steps)
{
    driver_send(DEVICE_POINTER_DOWN, (int)button, 0, from);
    for (int i = 1; i <= steps; i++) {
        driver_send(DEVICE_POINTER_MOVE, (int)button, 0, vec_move(from, 0, step * (float)i));
        driver_frame(1000.0 / 60);
    }
}

TEST(it_opens_with_the_current_level_in_view_and_focused)
{
    open_midway();
    assert_between(rect_centre(driver_widget("Level 10,")).y, 300, 460);
    driver_key(SCAN_ENTER);
    assert_string_equal(app_title(), "Turret · Level 10 · Briefing · Pentacade");
}

TEST(the_world_is_taller_than_the_screen_and_scrolls_within_bounds)
{
    open_midway();
    assert_true(map_view_scroll()->limit > 720);
    driver_send(DEVICE_WHEEL, 0, 0, (Vec){0, 500});
    driver_wait(1);
    assert_true(offset() == map_view_scroll()->limit);
    drag(POINTER_FINGER, OPEN_GROUND, 900, 10);
    assert_true(offset() == 0);
}

TEST(a_drag_moves_the_world_with_the_finger_and_flings_it)
{
    open_midway();
    float before = offset();
    drag(POINTER_FINGER, OPEN_GROUND, 15, 10);
    assert_between(offset() - before, -150.1, -149.9);
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 0, vec_move(OPEN_GROUND, 0, 150));
    float early = moved_in(0.3), late = moved_in(0.3);
    assert_true(early < -100 && late < 0 && late > early);
    driver_wait(2);
    assert_true(moved_in(0.2) == 0);
}

TEST(a_finger_that_rests_before_lifting_flings_nothing)
{
    open_midway();
    drag(POINTER_FINGER, OPEN_GROUND, 15, 10);
    driver_wait(0.3);
    driver_send(DEVICE_POINTER_UP, POINTER_FINGER, 0, vec_move(OPEN_GROUND, 0, 150));
    assert_between(moved_in(0.5), -1, 0);
}

TEST(the_wheel_and_the_stick_scroll_and_a_resting_stick_does_not)
{
    open_midway();
    driver_send(DEVICE_WHEEL, 0, 0, (Vec){0, -2});
    assert_between(moved_in(1), -221, -219);
    driver_send(DEVICE_STICK, 0, 0, (Vec){0.1F, 0.2F});
    assert_true(moved_in(0.3) == 0);
    driver_send(DEVICE_STICK, 0, 0, (Vec){0, 1});
    assert_between(moved_in(0.5), 440, 460);
}

TEST(arrows_and_the_pad_move_the_focus_node_to_node_and_scroll_with_it)
{
    open_midway();
    for (int i = 0; i < 6; i++)
        driver_key(SCAN_UP);
    driver_pad(PAD_DOWN);
    assert_true(moved_in(1) < -400);
    driver_pad(PAD_A);
    assert_string_equal(app_title(), "Turret · Level 15 · Briefing · Pentacade");
}

TEST(a_mouse_resting_near_the_top_or_bottom_scrolls_until_it_leaves)
{
    open_midway();
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, (Vec){1000, 360});
    assert_true(moved_in(0.3) == 0);
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, (Vec){1000, 5});
    assert_true(moved_in(0.3) < -80);
    driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, (Vec){1000, 715});
    assert_true(moved_in(0.3) > 80);
    driver_send(DEVICE_MOUSE_LEFT, 0, 0, OPEN_GROUND);
    assert_true(moved_in(0.3) == 0);
}

TEST(a_held_middle_or_right_button_scrolls_at_0_by_50_px_and_256_at_100)
{
    for (int button = POINTER_MIDDLE; button <= POINTER_RIGHT; button++) {
        open_midway();
        driver_send(DEVICE_POINTER_DOWN, button, 0, OPEN_GROUND);
        driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, vec_move(OPEN_GROUND, 0, 50));
        assert_true(moved_in(0.5) == 0);
        driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, vec_move(OPEN_GROUND, 0, 100));
        assert_between(moved_in(1), 255, 257);
        driver_send(DEVICE_POINTER_MOVE, POINTER_LEFT, 0, vec_move(OPEN_GROUND, 0, -150));
        assert_between(moved_in(1), -513, -511);
        driver_send(DEVICE_POINTER_UP, button, 0, OPEN_GROUND);
        assert_true(moved_in(0.2) == 0);
    }
}

TEST(a_drag_that_starts_and_ends_on_a_node_does_not_select_it)
{
    open_midway();
    Vec node = rect_centre(driver_widget("Level 10,"));
    drag(POINTER_LEFT, node, 4, 5);
    driver_send(DEVICE_POINTER_UP, POINTER_LEFT, 0, vec_move(node, 0, 20));
    assert_string_equal(driver_screen(), "map");
}

TEST(a_tap_inside_the_circle_selects_and_one_in_the_corner_of_its_square_does_not)
{
    open_midway();
    Rect node = driver_widget("Level 9,");
    driver_tap(POINTER_FINGER, rect_at(node, 0.08F, 0.08F));
    assert_string_equal(driver_screen(), "map");
    driver_tap(POINTER_FINGER, rect_at(node, 0.03F, 0.5F));
    assert_string_equal(app_title(), "Turret · Level 9 · Briefing · Pentacade");
}

TEST(a_cancelled_touch_selects_nothing)
{
    open_midway();
    Vec node = rect_centre(driver_widget("Level 9,"));
    driver_send(DEVICE_POINTER_DOWN, POINTER_FINGER, 3, node);
    driver_send(DEVICE_POINTER_CANCEL, POINTER_FINGER, 3, node);
    assert_string_equal(driver_screen(), "map");
}

TEST(the_game_is_made_from_the_nodes_level_and_the_briefings_options)
{
    open_midway();
    driver_click("Level 9,");
    driver_click("Rapid");
    driver_click("Play");
    const RunSetup *setup = &current_run()->view.run.setup;
    assert_memory_equal(setup->level.values, selection_pack()->levels[8].values, sizeof setup->level.values);
    assert_string_equal(setup->rules->option_params.params[0].choices[setup->options.values[0]], "rapid");
}

TEST(a_locked_level_shows_its_briefing_but_does_not_start)
{
    open_midway();
    driver_click("Level 11, locked");
    driver_click("Win level 10 first");
    assert_string_equal(driver_screen(), "briefing");
}
