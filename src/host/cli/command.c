#include "host/cli/command.h"

#include <stdio.h>

#include "arcade/replay.h"
#include "games/registry.h"
#include "host/desktop/files.h"

Exit command_read_pack(const Arguments *arguments, Pack *pack, Error *error)
{
    const Game *game = game_find(arguments->operand, error);
    if (game == NULL)
        return EXIT_USAGE;
    const char *file = arguments->values[FLAG_PACK];
    if (file == NULL)
        return pack_read_builtin(pack, game->rules, error) ? EXIT_OK : EXIT_FAILED;
    Buffer text = {0};
    bool read = file_read(file, PACK_BYTES_MAX, &text, error) &&
                pack_read(pack, game->rules, file, buffer_bytes(&text), error);
    buffer_free(&text);
    return read ? EXIT_OK : EXIT_FAILED;
}

void command_print_result(const Arguments *arguments, const Run *run)
{
    Buffer line = {0};
    if (arguments->values[FLAG_JSON] != NULL)
        replay_result_json(run, &line);
    else
        buffer_format(&line, "%s level %s, seed %u: %s after %d ticks, score %d, stars %d, hash %016llx",
                      run->setup.rules->id, run->setup.level.id, run->setup.seed,
                      outcome_names[run->status.outcome], run->ticks, run->status.score,
                      stars_count(run_stars(run)), (unsigned long long)run_hash(run));
    puts(buffer_text(&line));
    buffer_free(&line);
}
