#include "arcade/create/stage_code.h"
#include "host/cli/command.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/terminal.h"

static Exit print_code(const Pack *pack, const char *level_id, Error *error)
{
    const Level *level = level_id != NULL ? pack_level(pack, level_id, error) : NULL;
    if (level_id != NULL && level == NULL)
        return EXIT_USAGE;
    StageCode code = {0};
    Buffer text = {0};
    stage_code_set_pack(&code, pack, level);
    stage_code_write(&code, false, &text);
    /* It is written without its [defaults], so it may have grown. */
    bool fits = code.pack.size <= PACK_BYTES_MAX ||
                fail(error, "written out, %s is over %d KB; share one --level of it, or its file", pack->id,
                     PACK_BYTES_MAX / 1024);
    if (fits)
        terminal_print("%s\n", text.data);
    buffer_free(&text);
    stage_code_free(&code);
    return fits ? EXIT_OK : EXIT_FAILED;
}

static Exit share(const Arguments *arguments, Error *error)
{
    Buffer text = {0};
    Pack pack;
    bool read = pack_file_read(arguments->operand, &text, error) &&
                pack_read(&pack, NULL, arguments->operand, buffer_bytes(&text), error);
    buffer_free(&text);
    if (!read)
        return EXIT_FAILED;
    Exit result = print_code(&pack, arguments->values[FLAG_LEVEL], error);
    pack_free(&pack);
    return result;
}

const Subcommand share_command = {
    .name = "share",
    .summary = "Print the code of a level pack or of one level, to paste into the arcade or put in a link",
    .operand = "PACK",
    .optional_flags = FLAG(LEVEL),
    .run = share,
};
