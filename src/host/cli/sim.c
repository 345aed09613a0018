#include <string.h>

#include "arcade/replay/replay.h"
#include "arcade/run/bot_driver.h"
#include "arcade/run/input_script.h"
#include "base/memory.h"
#include "games/registry.h"
#include "host/cli/command.h"
#include "host/cli/help.h"
#include "host/desktop/files.h"
#include "host/desktop/screenshot.h"
#include "host/desktop/window.h"

enum { TICKS_MAX = 24 * RUN_TICKS_DEFAULT, PICTURE_SIDE_MIN = 64, PICTURE_SIDE_MAX = 8192 };

typedef struct {
    RunSetup setup;
    Skill skill;
    InputScript script; /* with any steps, it plays in the bot's place */
    int64_t ticks_max;
    Viewport picture;

    BotDriver bot_driver;
    Run run;
    Recording recording;
} Simulation;

static bool read_side(const char *text, int *side)
{
    int64_t number = 0;
    bool valid = str_to_int(text, &number) && number >= PICTURE_SIDE_MIN && number <= PICTURE_SIDE_MAX;
    *side = (int)number;
    return valid;
}

static bool read_size(Viewport *picture, const char *text, Error *error)
{
    *picture = (Viewport){WINDOW_WIDTH_DEFAULT, WINDOW_HEIGHT_DEFAULT, 1};
    if (text == NULL)
        return true;
    const char *cross = strpbrk(text, "xX");
    if (cross != NULL && read_side(label("%.*s", (int)(cross - text), text).text, &picture->width) &&
        read_side(cross + 1, &picture->height))
        return true;
    return fail(error, "--size must be like 1280x720, each side from %d to %d, not \"%s\"", PICTURE_SIDE_MIN,
                PICTURE_SIDE_MAX, text);
}

static bool read_flags(Simulation *simulation, const Arguments *arguments, const Pack *packs, Error *error)
{
    const char *const *values = arguments->values;
    if (values[FLAG_BOT] == NULL && values[FLAG_INPUTS] == NULL)
        return fail(error, "sim needs --bot, or --inputs in its place\nusage: %s", help_usage(&sim_command).text);
    if (values[FLAG_BOT] != NULL && values[FLAG_INPUTS] != NULL)
        return fail(error, "sim takes --bot or --inputs, but not both");
    const Pack *pack = pack_with_level(&packs[0], &packs[1], values[FLAG_LEVEL], error);
    const Level *level = pack != NULL ? pack_level(pack, values[FLAG_LEVEL], error) : NULL;
    int64_t seed = 0;
    simulation->ticks_max = RUN_TICKS_DEFAULT;
    if (level == NULL || !arguments_number(arguments, FLAG_SEED, UINT32_MAX, &seed, error) ||
        (values[FLAG_BOT] != NULL && !skill_read(values[FLAG_BOT], &simulation->skill, error)) ||
        !arguments_number(arguments, FLAG_TICKS, TICKS_MAX, &simulation->ticks_max, error) ||
        !read_size(&simulation->picture, values[FLAG_SIZE], error))
        return false;
    if (simulation->ticks_max > RECORDING_TICKS_MAX &&
        (values[FLAG_RECORD] != NULL || values[FLAG_SCREENSHOT] != NULL))
        return fail(error, "with --record or --screenshot, --ticks may be at most %d", RECORDING_TICKS_MAX);
    simulation->setup = run_setup(pack->rules, level, (uint32_t)seed);
    return values[FLAG_PLAYERS] == NULL || run_setup_players(&simulation->setup, values[FLAG_PLAYERS], error);
}

static bool read_script(InputScript *script, const char *file, Error *error)
{
    Buffer text = {0};
    bool read = file_read(file, INPUT_SCRIPT_BYTES_MAX, &text, error) &&
                input_script_read(script, file, buffer_bytes(&text), error);
    buffer_free(&text);
    return read;
}

/* A pair both follow one script. */
static Inputs next_inputs(Simulation *simulation)
{
    if (simulation->script.count == 0)
        return bot_driver_inputs(&simulation->bot_driver, &simulation->run);
    Input input = input_script_next(&simulation->script);
    return (Inputs){{input, input}};
}

static void play(Simulation *simulation)
{
    Run *run = &simulation->run;
    recording_start(&simulation->recording, run, &simulation->setup);
    bot_driver_start(&simulation->bot_driver, simulation->skill, simulation->setup.seed);
    while (!run_over(run) && run->ticks < simulation->ticks_max)
        recording_tick_all(&simulation->recording, run, next_inputs(simulation));
}

static bool write_replay(const Simulation *simulation, const char *file, Error *error)
{
    Buffer text = {0};
    bool written = replay_write(&simulation->recording, &simulation->run, &text, error) &&
                   file_write(file, buffer_bytes(&text), error);
    buffer_free(&text);
    return written;
}

static bool write_screenshot(const Simulation *simulation, const char *file, const char *language, Error *error)
{
    if (!app_start(&(AppOptions){.language = language}, error))
        return false;
    const Recording *recording = &simulation->recording;
    app_resize(simulation->picture);
    app_show_run(recording);
    Buffer png = {0};
    bool written = screenshot_take(simulation->picture.width, simulation->picture.height, &png, error) &&
                   file_write(file, buffer_bytes(&png), error);
    buffer_free(&png);
    app_stop();
    return written;
}

static Exit simulate(Simulation *simulation, const Arguments *arguments, Error *error)
{
    const char *replay = arguments->values[FLAG_RECORD], *screenshot = arguments->values[FLAG_SCREENSHOT];
    const char *inputs = arguments->values[FLAG_INPUTS];
    if (inputs != NULL && !read_script(&simulation->script, inputs, error))
        return EXIT_FAILED;
    play(simulation);
    if (replay != NULL && !write_replay(simulation, replay, error))
        return EXIT_FAILED;
    if (screenshot != NULL && !write_screenshot(simulation, screenshot, arguments->values[FLAG_LANG], error))
        return EXIT_FAILED;
    command_print_result(arguments, &simulation->run);
    return EXIT_OK;
}

static Exit sim(const Arguments *arguments, Error *error)
{
    if (action_game_find(arguments->operand, error) == NULL)
        return EXIT_USAGE;
    Pack packs[2]; /* the game's own levels, and its Adventure */
    Exit result = command_read_pack(arguments, &packs[0], error);
    if (result != EXIT_OK)
        return result;
    Simulation *simulation = memory_new(sizeof *simulation);
    result = command_read_adventure(arguments, &packs[0], &packs[1], error);
    if (result == EXIT_OK)
        result =
            read_flags(simulation, arguments, packs, error) ? simulate(simulation, arguments, error) : EXIT_USAGE;
    input_script_free(&simulation->script);
    memory_free(simulation);
    pack_free(&packs[0]);
    pack_free(&packs[1]);
    return result;
}

const Subcommand sim_command = {
    .name = "sim",
    .summary = "Let a bot or a file of inputs play a level, with no window. It saves no progress",
    .operand = "GAME",
    .required_flags = FLAG(LEVEL) | FLAG(SEED),
    .optional_flags = FLAG(BOT) | FLAG(INPUTS) | FLAG(PLAYERS) | FLAG(PACK) | FLAG(TICKS) | FLAG(RECORD) |
                      FLAG(SCREENSHOT) | FLAG(SIZE) | FLAG(JSON),
    .run = sim,
};
