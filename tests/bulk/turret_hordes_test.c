/* Turret's hordes are as large as they are meant to be, and at their wildest the picture doesn't flash. */
#include "support/test.h"

#include "app/redraw.h"
#include "games/turret/siege/build.h"
#include "host/desktop/render.h"
#include "session/current_run.h"
#include "support/driver.h"
#include "support/flashes.h"

enum { CELL_SIDE = 8, WIDTH = FLASH_COLUMNS * CELL_SIDE, HEIGHT = FLASH_ROWS * CELL_SIDE };
enum { TICKS_A_PICTURE = 2, TICKS_WATCHED = 8 * TICKS_PER_SECOND };

static const Run *run(void)
{
    return &current_run()->view.run;
}

static Siege *siege(void)
{
    return (Siege *)run()->state.bytes;
}

static int most_bugs_in_reach(const char *stage)
{
    int most = 0;
    for (driver_open("turret", stage); !run_over(run()); driver_let_bot_play(SKILL_AVERAGE, 10)) {
        int count = 0;
        for (const SiegeBody *body = siege()->bodies; body < siege()->bodies + siege()->body_end; body++)
            count += siege_is_solid(body) && siege_is_bug(body);
        most = int_max(most, count);
    }
    return most;
}

TEST(a_screen_holds_30_bugs_in_the_first_stage_and_150_in_the_last_world)
{
    assert_true(most_bugs_in_reach("1-1") >= 30);
    assert_true(most_bugs_in_reach("3-1") >= 150);
}

static int strobe_percent(int flashes_a_second)
{
    static FlashMeter meter;
    static uint32_t pixels[FLASH_COLUMNS * FLASH_ROWS];
    meter = (FlashMeter){0};
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        for (int i = 0; i < COUNT_OF(pixels); i++)
            pixels[i] = tick * 2 * flashes_a_second / TICKS_PER_SECOND % 2 != 0 ? 0x707070 : 0x202020;
        flash_meter_watch(&meter, pixels, 1, tick / (TICKS_PER_SECOND - 0.01));
    }
    return meter.worst_percent;
}

TEST(the_meter_passes_three_flashes_a_second_and_not_four)
{
    assert_int_equal(strobe_percent(3), 0);
    assert_int_equal(strobe_percent(4), 100);
}

/* Plays to the stage's set piece, and lets it walk in. */
static void reach_set_piece(const char *stage)
{
    driver_open("turret", stage);
    driver_wait(0.5);
    const Grid *grid = run_setup_grid(&run()->setup);
    int32_t row = grid->row_count - 1;
    while (!grid->rows[row].clear)
        row--;
    while (run()->status.row <= row && !run_over(run()))
        driver_let_bot_play(SKILL_EXPERT, 1);
    driver_let_bot_play(SKILL_IDLE, 3 * TICKS_PER_SECOND);
    assert_false(run_over(run()));
}

static int flashing_percent(const char *stage, Skill skill, bool has_every_weapon)
{
    static FlashMeter meter;
    meter = (FlashMeter){0};
    reach_set_piece(stage);
    for (SiegeUpgrade weapon = SIEGE_LIGHTNING; weapon < SIEGE_UPGRADE_COUNT && has_every_weapon; weapon++)
        siege()->ranks[weapon] = SIEGE_RANK_MAX;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 0, SDL_PIXELFORMAT_RGB888);
    Textures textures = {.renderer = SDL_CreateSoftwareRenderer(surface)};
    app_resize((Viewport){WIDTH, HEIGHT, WIDTH / 1280.0F});
    for (int tick = 0; tick < TICKS_WATCHED && !run_over(run()); tick += TICKS_A_PICTURE) {
        driver_let_bot_play(skill, TICKS_A_PICTURE);
        app_mark_changed();
        assert_int_equal(render_app(&textures, driver_time(), &(Error){""}), RENDER_DRAWN);
        SDL_RenderFlush(textures.renderer);
        flash_meter_watch(&meter, surface->pixels, CELL_SIDE, (double)tick / TICKS_PER_SECOND);
    }
    print_message("%s: %d%% of a window flashed, in %d pictures\n", stage, meter.worst_percent, meter.pictures);
    assert_string_equal(driver_screen(), "play");
    assert_true(meter.pictures > 100 && meter.cells[FLASH_ROWS / 2][FLASH_COLUMNS / 2].extreme > 0);
    textures_clear(&textures);
    SDL_DestroyRenderer(textures.renderer);
    SDL_FreeSurface(surface);
    return meter.worst_percent;
}

TEST(every_weapon_at_once_in_a_horde_among_barrels_or_at_a_boss_flashes_no_more_than_three_times_a_second)
{
    assert_true(flashing_percent("3-1", SKILL_AVERAGE, true) < FLASH_HAZARD_PERCENT);
    assert_true(flashing_percent("3-3", SKILL_NOVICE, false) < FLASH_HAZARD_PERCENT);
    assert_true(flashing_percent("3-6", SKILL_EXPERT, true) < FLASH_HAZARD_PERCENT);
}
