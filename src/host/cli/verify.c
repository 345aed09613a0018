#include "arcade/replay.h"
#include "host/cli/command.h"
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
