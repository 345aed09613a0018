/* Measures what docs/performance.md reports of the core. */
#include <stdio.h>
#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "audio/synth.h"
#include "base/json.h"
#include "base/memory.h"
#include "gfx/shading.h"
#include "gfx/sheet.h"
#include "host/cli/command.h"
#include "host/desktop/database.h"
#include "host/desktop/database_sync.h"
#include "host/desktop/disk.h"
#include "host/desktop/pictures.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"
#include "host/desktop/window.h"
#include "screens/common/screen_stack.h"
#include "screens/play/play_flow.h"
#include "screens/replay/replay_screen.h"
#include "session/current_player.h"
#include "session/current_run.h"
#include "session/entropy.h"
#include "session/open_replay.h"
#include "session/packs.h"
#include "session/saves.h"

enum { SURFACE_SIDE_MAX = 4096 };
enum { REPEATS = 9, TICKS_A_LOOK = 6, TEN_MINUTES = 600 * TICKS_PER_SECOND, STORED_RUNS = 10000, SEEKS = 200 };

typedef struct {
    double ticks, rules_ms, frame_ms;
    int vertices, draw_calls;
    /* The level that shades the most in a mean frame. */
    const Pack *pack;
    const Level *level;
    double screens;
} Figures;

static AppTime now;
static Replay recorded;

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median_ms(void (*work)(void))
{
    double times[REPEATS];
    for (int i = 0; i < REPEATS; i++) {
        double started = system_steady_ms();
        work();
        times[i] = system_steady_ms() - started;
    }
    qsort(times, REPEATS, sizeof *times, compare_times);
    return times[REPEATS / 2];
}

static void start_arcade(void)
{
    app_stop();
    app_start(&(AppOptions){0}, &(Error){""});
    app_resize((Viewport){WINDOW_WIDTH_DEFAULT, WINDOW_HEIGHT_DEFAULT, 1});
    app_set_graphics((Graphics){.surface_side_max = SURFACE_SIDE_MAX});
}

/* Into `recorded`. */
static void record_expert(const RunSetup *setup, int32_t ticks_max)
{
    static BotDriver bot_driver;
    recording_start(&recorded.recording, &recorded.result, setup);
    bot_driver_start(&bot_driver, SKILL_EXPERT, setup->seed);
    while (!run_over(&recorded.result) && recorded.result.ticks < ticks_max)
        recording_tick(&recorded.recording, &recorded.result, bot_driver_input(&bot_driver, &recorded.result));
}

static void replay(void)
{
    recording_play(&recorded.recording, &recorded.result, &(Error){""});
}

static const Frame *draw(void)
{
    app_event(&(DeviceEvent){DEVICE_POINTER_MOVE, .x = -1});
    return app_frame(now);
}

/* What a frame of play costs the core: a tick, on a copy, and the picture. */
static void tick_and_draw(void)
{
    static Run copy;
    copy = current_run()->view.run;
    run_tick(&copy, (Input){0});
    draw();
}

/* The busiest frame is the one with the most vertices, of those that paint no still. Returns how many screens a
 * mean frame shades. */
static double measure_frames(Figures *figures)
{
    double pixels = 0;
    int looks = 0;
    play_start_run(&recorded.recording.setup);
    screen_show(SCREEN_PLAY); /* without fading in, as no time passes here */
    for (int32_t tick = 0; tick < recorded.recording.input_count - 1; tick++) {
        play_tick(recorded.recording.inputs[tick]);
        if (tick % TICKS_A_LOOK != 0)
            continue;
        const Frame *frame = draw();
        pixels += shaded_pixels(frame);
        looks++;
        if (frame->pass_count > 1)
            continue;
        figures->draw_calls = int_max(figures->draw_calls, frame->batch_count);
        if (frame->vertex_count > figures->vertices) {
            figures->vertices = frame->vertex_count;
            figures->frame_ms = median_ms(tick_and_draw);
        }
    }
    return pixels / int_max(looks, 1) / (WINDOW_WIDTH_DEFAULT * WINDOW_HEIGHT_DEFAULT);
}

static void measure_pack(const Pack *pack, Figures *figures)
{
    for (const Level *level = pack->levels; level < pack->levels + pack->level_count; level++) {
        RunSetup setup = run_setup(pack->rules, level, 1);
        record_expert(&setup, RECORDING_TICKS_MAX);
        figures->ticks += recorded.recording.input_count;
        figures->rules_ms += median_ms(replay);
        double screens = measure_frames(figures);
        if (screens > figures->screens) {
            figures->pack = pack;
            figures->level = level;
            figures->screens = screens;
        }
    }
}

/* Over all of its built-in packs. */
static Figures measure_game(int game)
{
    Figures figures = {0};
    for (int i = 0; i < packs_count(); i++) {
        if (packs_at(i)->rules == action_game(game)->rules)
            measure_pack(packs_at(i), &figures);
    }
    return figures;
}

static double slowest_seek_ms(void)
{
    static const char endless[] =
        "[pack]\nid = a\ngame = turret\n[level a]\nwaves = 0\nhealth = 1000\nspawn_gap = 0.4\nwave_size = 60\n";
    Pack pack;
    if (!pack_read(&pack, NULL, "", bytes_of(endless), &(Error){""}))
        return -1;
    RunSetup setup = run_setup(pack.rules, &pack.levels[0], 1);
    pack_free(&pack);
    record_expert(&setup, TEN_MINUTES);
    open_replay_set(&recorded);
    app_watch();
    double slowest = 0;
    for (int i = 0; i < SEEKS; i++) {
        double started = system_steady_ms();
        replay_screen_seek(random_below(entropy_random(), TEN_MINUTES));
        draw();
        slowest = fmax(slowest, system_steady_ms() - started);
    }
    return recorded.recording.input_count == TEN_MINUTES ? slowest : -1;
}

static Path folder;

/* As desktop.c starts, but for the window and the upload to the graphics card. */
static void start_up(void)
{
    start_arcade();
    database_sync_open(folder.text);
    app_open(&(AppRequest){0}, &(Error){""});
    synth_load(&(Error){""});
    const Frame *home = app_frame(now);
    Decoding decodings[SHEET_COUNT];
    int count = 0;
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++) {
        if (home->sheet_needs[sheet] == SHEET_WANTED)
            decoding_start(&decodings[count++], sheet, 125);
    }
    for (int i = 0; i < count; i++) {
        decoding_finish(&decodings[i], &(Error){""});
        picture_free(&decodings[i].picture);
    }
    database_sync_close();
}

static void store_runs(void)
{
    start_arcade();
    database_sync_open(folder.text);
    current_player_rename("Bench");
    for (int i = 0; i < STORED_RUNS; i++) {
        Fact fact = {FACT_RUN, .time = i,
                     .run = {"turret", "turret", .ticks = 5000, .score = i, .players = 1, .speed = 100}};
        str_copy(fact.id, sizeof fact.id, entropy_new_id().text);
        str_copy(fact.owner, sizeof fact.owner, current_player_id());
        str_format(fact.run.level, ID_MAX, "%d", i % 20 + 1);
        str_format(fact.run.curve, CURVE_TEXT_MAX, "%0110d", i);
        fact_set_add(saves_facts(), fact);
    }
    database_sync_close();
}

static void remove_file(const char *in_folder, const char *name)
{
    disk_remove(path_join(in_folder, name).text);
}

static void print_other_figures(void)
{
    terminal_print("\n%-46s %7.2f ms\n", "Solving a word of 15 letters", median_ms(solve_long_word));
    terminal_print("%-46s %7.2f ms\n", "The slowest seek in a ten-minute replay", slowest_seek_ms());
    if (!disk_make_temporary_folder(&folder))
        return;
    terminal_print("%-46s %7.2f ms\n", "From the start to the first frame", median_ms(start_up));
    store_runs();
    terminal_print("%-46s %7.2f ms\n", "The same with 10,000 runs stored", median_ms(start_up));
    disk_list(folder.text, remove_file);
    disk_remove_folder(folder.text);
}

static double ticks_per_second(const Figures *figures)
{
    return figures->ticks / figures->rules_ms * 1000;
}

static void print_table(void)
{
    terminal_print(
        "game       ticks a second   busiest frame   draw calls   screens shaded, in the busiest level\n");
    for (int game = 0; game < action_game_count(); game++) {
        Figures figures = measure_game(game);
        terminal_print("%-10s %14.0f %12.3f ms %12d   %.2f in %s %s\n", action_game(game)->look.id,
                       ticks_per_second(&figures), figures.frame_ms, figures.draw_calls, figures.screens,
                       figures.pack->id, figures.level->id);
        fflush(stdout);
    }
    print_other_figures();
}

/* `label` has no floating point. */
static Label decimal(double value, int places)
{
    Label digits;
    snprintf(digits.text, sizeof digits.text, "%.*f", places, value);
    return digits;
}

static void print_json(void)
{
    Buffer text = {0};
    Json json = {.out = &text};
    json_open_array(&json, NULL);
    for (int game = 0; game < action_game_count(); game++) {
        Figures figures = measure_game(game);
        json_open_object(&json, NULL);
        json_text(&json, "game", action_game(game)->look.id);
        json_number(&json, "ticks_per_second", decimal(ticks_per_second(&figures), 0).text);
        json_number(&json, "frame_ms", decimal(figures.frame_ms, 3).text);
        json_int(&json, "draw_calls", figures.draw_calls);
        json_text(&json, "busiest_pack", figures.pack->id);
        json_text(&json, "busiest_level", figures.level->id);
        json_number(&json, "screens_shaded", decimal(figures.screens, 2).text);
        json_close_object(&json);
    }
    json_close_array(&json);
    terminal_print("%s\n", buffer_text(&text));
    buffer_free(&text);
}

static Exit bench(const Arguments *arguments, Error *error)
{
    (void)error;
    start_arcade();
    for (int sheet = 0; sheet < SHEET_COUNT; sheet++)
        app_sheet_ready(sheet, true);
    if (arguments->values[FLAG_JSON] != NULL)
        print_json();
    else
        print_table();
    app_stop();
    return EXIT_OK;
}

const Subcommand bench_command = {
    .name = "bench",
    .summary = "Measure the speed of the rules and of drawing",
    .optional_flags = FLAG(JSON),
    .run = bench,
};
