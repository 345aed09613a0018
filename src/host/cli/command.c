#include "host/cli/command.h"

#include <stdio.h>

#include "arcade/replay/replay.h"
#include "games/registry.h"
#include "host/desktop/files.h"

Language command_language(const Arguments *arguments)
{
    Language language = LANGUAGE_EN;
    Error checked_before;
    if (arguments->values[FLAG_LANG] != NULL)
        language_read(&language, arguments->values[FLAG_LANG], &checked_before);
    return language;
}

Exit command_read_pack(const Arguments *arguments, Pack *pack, Error *error)
{
    int game = game_number(arguments->operand, error);
    if (game < 0)
        return EXIT_USAGE;
    const char *file = arguments->values[FLAG_PACK];
    if (file == NULL) {
        bool read = game < game_count ? pack_read_builtin(pack, games[game]->rules, error)
                                      : pack_read_words(pack, command_language(arguments), error);
        return read ? EXIT_OK : EXIT_FAILED;
    }
    Buffer text = {0};
    bool read = file_read(file, PACK_BYTES_MAX, &text, error) &&
                pack_read(pack, game_look(game)->id, file, buffer_bytes(&text), error);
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
