#include "host/cli/command.h"

#include "arcade/replay/replay.h"
#include "games/registry.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/terminal.h"
#include "ui/language.h"

Exit command_read_pack(const Arguments *arguments, Pack *pack, Error *error)
{
    const GameEntry *game = registry_find(arguments->operand, error);
    if (game == NULL)
        return EXIT_USAGE;
    const char *file = arguments->values[FLAG_PACK];
    if (file == NULL) {
        const char *code = arguments->values[FLAG_LANG];
        const Language *language = code != NULL ? language_find(code, error) : &languages[0];
        Label id = pack_builtin_id(game->look->id, pack_language_nearest(game, language->code).code);
        return pack_read_builtin(pack, id.text, error) ? EXIT_OK : EXIT_FAILED;
    }
    Buffer text = {0};
    bool read =
        pack_file_read(file, &text, error) && pack_read(pack, game->look->id, file, buffer_bytes(&text), error);
    buffer_free(&text);
    return read ? EXIT_OK : EXIT_FAILED;
}

Exit command_read_adventure(const Arguments *arguments, const Pack *originals, Pack *adventure, Error *error)
{
    *adventure = (Pack){0};
    if (arguments->values[FLAG_PACK] != NULL || !pack_has_adventure(originals->id))
        return EXIT_OK;
    return pack_read_adventure(adventure, originals->id, error) ? EXIT_OK : EXIT_FAILED;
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
    terminal_print("%s\n", buffer_text(&line));
    buffer_free(&line);
}
