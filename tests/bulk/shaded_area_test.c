/* Filling pixels is what a cheap device is slow at, so no level and no menu may cover the screen many times over.
 */
#include "support/test.h"

#include "games/downward/downward.h"
#include "gfx/shading.h"
#include "screens/common/game_mode.h"
#include "screens/create/editing.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"
#include "support/editor.h"
#include "ui/display.h"

/* A level is looked at ten times a second, and judged by the mean of its busiest five seconds. */
enum { TICKS_A_LOOK = 6, LOOKS_JUDGED = 50, TICKS_MAX = 150 * TICKS_PER_SECOND };

static const double SCREENS_MAX = 2.2;
/* On an upright phone, Downward's shaft fills the screen and its dark levels lay one more layer over that. Home's
 * cards do the same to its sky. */
static const double CROWDED_PHONE_SCREENS_MAX = 2.6;
static const int sizes[][2] = {{1280, 720}, {390, 844}};

static void start(int size)
{
    driver_start(sizes[size][0], sizes[size][1]);
    app_set_graphics((Graphics){.surface_side_max = 4096});
    driver_choose("quality", QUALITY_HIGH);
}

static double next_frame_in_screens(double ms)
{
    driver_send(DEVICE_STICK, 0, 0, (Vec){0, 0}); /* so that there is a frame */
    return shaded_pixels(driver_frame(ms)) / display.width / display.height;
}

static double busiest_spell(const Pack *pack, int level)
{
    double latest[LOOKS_JUDGED] = {0}, sum = 0, most = 0;
    selection_set(pack, level);
    selection_game()->mode->start_level();
    driver_wait(0.5); /* it fades in, and its stills are painted */
    const Run *run = &current_run()->view.run;
    for (int look = 0; !run_over(run) && run->ticks < TICKS_MAX; look++) {
        /* The average player is hurt more often than the expert, and lets more things crowd in. */
        driver_let_bot_play(SKILL_AVERAGE, TICKS_A_LOOK);
        double screens = next_frame_in_screens(0);
        sum += screens - latest[look % LOOKS_JUDGED];
        latest[look % LOOKS_JUDGED] = screens;
        most = fmax(most, sum / LOOKS_JUDGED);
    }
    return most;
}

static double limit_for(const Pack *pack, int level)
{
    bool dark_shaft =
        pack->rules == &downward_rules && ((const DownwardLevel *)pack->levels[level].values)->light > 0;
    return dark_shaft && display.shape == SHAPE_TALL ? CROWDED_PHONE_SCREENS_MAX : SCREENS_MAX;
}

TEST(no_built_in_level_shades_more_than_2_2_screens_a_frame)
{
    int faults = 0, packs = 0;
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        start(size);
        for (int i = 0; i < packs_count(); i++) {
            const Pack *pack = packs_at(i);
            if (pack->rules == NULL)
                continue;
            double most = 0;
            for (int level = 0; level < pack->level_count; level++) {
                double screens = busiest_spell(pack, level);
                most = fmax(most, screens);
                if (screens > limit_for(pack, level)) {
                    print_error("%s, level %s, shades %.2f screens\n", pack->id, pack->levels[level].id, screens);
                    faults++;
                }
            }
            print_message("%-20s at %dx%d: %.2f screens\n", pack->id, display.width, display.height, most);
            assert_true(most > 1);
            packs++;
        }
    }
    assert_true(packs >= 2 * action_game_count());
    assert_int_equal(faults, 0);
}

static double mean_of_a_second(float wheel)
{
    double sum = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        if (wheel != 0 && i % 10 == 0)
            driver_send(DEVICE_WHEEL, 0, 0, (Vec){0, wheel});
        sum += next_frame_in_screens(1000.0 / TICKS_PER_SECOND);
    }
    print_message("%s (%s) at %dx%d: %.2f screens\n", driver_screen(), app_title(), display.width, display.height,
                  sum / TICKS_PER_SECOND);
    return sum / TICKS_PER_SECOND;
}

TEST(home_and_scrolling_maps_shade_no_more_than_play_may)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        start(size);
        driver_wait(2); /* into the first card's demo */
        assert_between(mean_of_a_second(0), 1,
                       display.shape == SHAPE_TALL ? CROWDED_PHONE_SCREENS_MAX : SCREENS_MAX);
        for (int i = 0; i < registry_count; i++) {
            assert_int_equal(app_open(&(AppRequest){registry[i].look->id}, &(Error){""}), APP_OPENED);
            driver_wait(1);
            assert_between(mean_of_a_second(registry[i].look->map.descends ? 60 : -60), 1, SCREENS_MAX);
        }
    }
}

TEST(nor_does_the_editor_as_it_scrolls_through_a_stage_of_the_most_rows)
{
    for (int size = 0; size < COUNT_OF(sizes); size++) {
        for (int game = 0; editor_game(game) != NULL; game++) {
            start(size);
            Buffer text = editor_fullest_pack(editor_game(game));
            assert_true(app_open_file("full.ini", buffer_bytes(&text), &(Error){""}));
            buffer_free(&text);
            editing_open(selection_pack(), 0);
            driver_wait(1);
            assert_between(mean_of_a_second(20), 1, SCREENS_MAX);
            assert_between(driver_frame(0)->vertex_count, 1, FRAME_VERTICES_MAX / 4);
        }
    }
}
