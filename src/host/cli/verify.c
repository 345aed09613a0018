/* The commands `verify` and `watch`. */
#include "arcade/replay/replay.h"
#include "host/cli/command.h"
#include "host/desktop/desktop.h"
#include "host/desktop/files.h"

static Exit verify(const Arguments *arguments, Error *error)
{
    const char *file = arguments->operand;
    Buffer text = {0};
    Run run;
    bool verified =
        file_read(file, REPLAY_BYTES_MAX, &text, error) && replay_verify(&run, file, buffer_bytes(&text), error);
    buffer_free(&text);
    if (!verified)
        return EXIT_FAILED;
    command_print_result(arguments, &run);
    return EXIT_OK;
}

const Subcommand verify_command = {
    .name = "verify",
    .summary = "Play a replay again and check its result",
    .operand = "FILE",
    .optional_flags = FLAG(JSON),
    .run = verify,
};

static Exit watch(const Arguments *arguments, Error *error)
{
    const char *const *values = arguments->values, *file = arguments->operand;
    Buffer text = {0};
    Run run;
    /* Verified first, so that a fault is told before a window appears. */
    bool shown = file_read(file, REPLAY_BYTES_MAX, &text, error) &&
                 replay_verify(&run, file, buffer_bytes(&text), error) &&
                 desktop_run(&(DesktopOptions){{.player = values[FLAG_PROFILE]},
                                               file,
                                               buffer_bytes(&text),
                                               values[FLAG_LANG],
                                               values[FLAG_DATA_DIR]},
                             error);
    buffer_free(&text);
    return shown ? EXIT_OK : EXIT_FAILED;
}

const Subcommand watch_command = {
    .name = "watch",
    .summary = "Watch a replay in a window",
    .operand = "FILE",
    .run = watch,
};
