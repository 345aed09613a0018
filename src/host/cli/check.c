#include "arcade/run/level_warnings.h"
#include "host/cli/bot_report.h"
#include "host/cli/command.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/terminal.h"

static void print_each(const Mistakes *mistakes)
{
    for (int i = 0; i < mistakes->count; i++)
        terminal_complain("%s\n", mistakes->items[i].message);
}

static Label counted(int count, const char *thing)
{
    return label("%d %s%s", count, thing, count == 1 ? "" : "s");
}

/* For a pack that has no mistake. `listing` is what its game has said of its levels. */
static void describe(const Pack *pack, const char *file, Bytes bytes, const char *listing)
{
    static Mistakes warnings;
    pack_warnings(pack, file, bytes, &warnings);
    print_each(&warnings);
    Label levels = counted(pack->level_count, "level");
    if (warnings.count == 0)
        terminal_print("%s is a sound pack for %s, with %s.\n", pack->id, pack->game, levels.text);
    else
        terminal_print("%s loads as a pack for %s, with %s and %s.\n", pack->id, pack->game, levels.text,
                       counted(warnings.count + warnings.dropped, "warning").text);
    mistakes_free(&warnings);
    terminal_print("%s", listing);
    if (pack->rules != NULL)
        bot_report_print(pack);
}

static Exit check(const Arguments *arguments, Error *error)
{
    static Mistakes mistakes;
    const char *file = arguments->operand;
    Buffer text = {0}, listing = {0};
    Pack pack;
    if (!pack_file_read(file, &text, error)) {
        buffer_free(&text);
        return EXIT_FAILED;
    }
    pack_check(&pack, file, buffer_bytes(&text), &mistakes);
    if (pack.level_count > 0 && pack.format->examine != NULL)
        pack.format->examine(&pack, file, &listing, &mistakes);
    int count = mistakes.count + mistakes.dropped;
    print_each(&mistakes);
    if (count == 0)
        describe(&pack, file, buffer_bytes(&text), buffer_text(&listing));
    else if (mistakes.dropped == 0)
        fail(error, "%s", counted(count, "mistake").text);
    else
        fail(error, "%d mistakes, of which %d are shown", count, mistakes.count);
    mistakes_free(&mistakes);
    pack_free(&pack);
    buffer_free(&text);
    buffer_free(&listing);
    return count > 0 ? EXIT_FAILED : EXIT_OK;
}

const Subcommand check_command = {
    .name = "check",
    .summary = "Report every mistake in a level pack, or list its levels with the bots' win rates",
    .operand = "PACK",
    .run = check,
};
