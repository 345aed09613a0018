#include "base/unicode.h"
#include "host/cli/command.h"
#include "host/desktop/desktop.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/terminal.h"
#include "host/desktop/window.h"

/* A trial opening, so that a mistake is told before a window appears or a save is touched. */
static Exit check_request(const AppRequest *request, const char *language, Error *error)
{
    if (!app_start(&(AppOptions){.language = language}, error))
        return EXIT_FAILED;
    app_resize((Viewport){WINDOW_WIDTH_DEFAULT, WINDOW_HEIGHT_DEFAULT, 1});
    AppOpening opening = app_open(request, error);
    app_stop();
    return opening == APP_OPENED ? EXIT_OK : opening == APP_BAD_FILE ? EXIT_FAILED : EXIT_USAGE;
}

static Exit open_window(const Arguments *arguments, Bytes pack, Error *error)
{
    const char *const *values = arguments->values;
    DesktopOptions options = {
        .request = {.game = arguments->operand,
                    .level = values[FLAG_LEVEL],
                    .seed = values[FLAG_SEED],
                    .pack_file = values[FLAG_PACK],
                    .pack = pack,
                    .player = values[FLAG_PROFILE]},
        .language = values[FLAG_LANG],
        .data_folder = values[FLAG_DATA_DIR],
    };
    Exit checked = check_request(&options.request, options.language, error);
    if (checked != EXIT_OK)
        return checked;
    if (options.request.player != NULL && unicode_first_missing(options.request.player) != 0)
        terminal_complain("pentacade: the arcade's font lacks some letters of \"%s\"; they will show as boxes\n",
                          options.request.player);
    return desktop_run(&options, error) ? EXIT_OK : EXIT_FAILED;
}

static Exit play(const Arguments *arguments, Error *error)
{
    const char *file = arguments->values[FLAG_PACK];
    Buffer pack = {0};
    bool read = file == NULL || pack_file_read(file, &pack, error);
    Exit result = read ? open_window(arguments, buffer_bytes(&pack), error) : EXIT_FAILED;
    buffer_free(&pack);
    return result;
}

const Subcommand play_command = {
    .name = "play",
    .summary = "Open the arcade, a game's map or a level. The word `play` may be left out",
    .operand = "GAME",
    .operand_optional = true,
    .optional_flags = FLAG(LEVEL) | FLAG(SEED) | FLAG(PACK),
    .run = play,
};
