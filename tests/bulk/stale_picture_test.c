/* Stills and the front plane last from frame to frame. A painter that reads more than its look, or a change that
 * goes unnoticed, leaves a stale picture. So what has built up is held against the same moment drawn afresh. */
#include "support/test.h"

#include "screens/common/game_mode.h"
#include "session/current_run.h"
#include "session/packs.h"
#include "session/selection.h"
#include "session/settings.h"
#include "support/driver.h"
#include "support/model_host.h"

enum { LEVELS_A_PACK = 2 };

/* A digit of the HUD is over twice this. */
static const double STRAY_SHARE_MAX = 0.0001;

static const Frame *next_frame(double ms)
{
    driver_send(DEVICE_STICK, 0, 0, (Vec){0, 0}); /* so that there is one */
    return driver_frame(ms);
}

static void wait_frames(int count)
{
    for (int i = 0; i < count; i++)
        model_host_keep(next_frame(50));
}

static void start(int width, int height, Quality quality)
{
    driver_start(width, height);
    driver_choose("reduced_motion", true); /* a still that is painted while shaken sees other edges */
    driver_choose("quality", (int32_t)quality);
    app_set_graphics((Graphics){.surface_side_max = 4096});
    wait_frames(10);
}

static void check_against_afresh(void)
{
    ModelImage built_up = model_host_show(next_frame(0));
    app_sheet_ready(0, true); /* which has everything drawn afresh */
    double differing = model_images_differ(built_up, model_host_show(next_frame(0)));
    if (differing > STRAY_SHARE_MAX)
        fail_test("%.3f%% of %s (%s) is stale", differing * 100, driver_screen(), app_title());
}

static void play_some_levels(const Pack *pack, int offset)
{
    for (int i = 0; i < LEVELS_A_PACK; i++) {
        selection_set(pack, (offset + i * (pack->level_count - 1) / (LEVELS_A_PACK - 1)) % pack->level_count);
        selection_game()->mode->start_level();
        wait_frames(10);
        for (int step = 0; step < 15 && !run_over(&current_run()->view.run); step++) {
            driver_let_bot_play(SKILL_AVERAGE, 70);
            model_host_keep(next_frame(0));
        }
        check_against_afresh();
    }
}

TEST(nothing_stale_is_shown_in_any_built_in_pack)
{
    for (int low = 0; low <= 1; low++) {
        start(low ? 1024 : 390, low ? 576 : 844, low ? QUALITY_LOW : QUALITY_HIGH);
        for (int i = 0; i < packs_count(); i++) {
            if (packs_at(i)->rules != NULL)
                play_some_levels(packs_at(i), low);
        }
    }
}

TEST(a_map_that_was_scrolled_strip_by_strip_has_no_seams)
{
    start(800, 450, QUALITY_HIGH);
    for (int i = 0; i < registry_count; i++) {
        assert_int_equal(app_open(&(AppRequest){registry[i].look->id}, &(Error){""}), APP_OPENED);
        for (int step = 0; step < 16; step++) {
            driver_send(DEVICE_WHEEL, 0, 0,
                        (Vec){0, (step < 13) == registry[i].look->map.descends ? 97.0F : -97.0F});
            wait_frames(2);
        }
        wait_frames(20);
        check_against_afresh();
    }
}

TEST(the_front_plane_follows_the_pointer_the_keys_and_the_settings)
{
    static const char *const settings[] = {"high_contrast", "large_text", "muted"};
    start(1024, 576, QUALITY_LOW);
    for (int i = 0; i < COUNT_OF(settings); i++) {
        for (int step = 0; step < 5; step++) {
            driver_send(DEVICE_POINTER_MOVE, 0, 0, (Vec){150.0F * (float)(step + i), 60.0F + 70 * (float)step});
            wait_frames(1);
            driver_key(SCAN_RIGHT);
            wait_frames(1);
        }
        driver_choose(settings[i], true);
        wait_frames(10);
        check_against_afresh();
    }
    driver_choose_language("ru");
    wait_frames(10);
    check_against_afresh();
}

TEST(a_still_looks_as_its_painting_does)
{
    start(1280, 720, QUALITY_HIGH);
    assert_int_equal(app_open(&(AppRequest){"turret", "13", "1"}, &(Error){""}), APP_OPENED);
    driver_let_bot_play(SKILL_AVERAGE, 600);
    wait_frames(2);
    const Frame *frame = next_frame(0);
    assert_int_equal(frame->pass_count, 1);
    assert_int_equal(frame->batches[0].blend, BLEND_COPY);
    ModelImage copied = model_host_show(frame);
    app_set_graphics((Graphics){0});
    assert_between(model_images_differ(copied, model_host_show(next_frame(0))), 0, STRAY_SHARE_MAX);
}
