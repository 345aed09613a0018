/* The commands `export` and `import`. */
#include <stdio.h>

#include "arcade/save/export.h"
#include "host/cli/saved.h"
#include "host/desktop/files.h"

static Exit export(const Arguments *arguments, Error *error)
{
    FactSet *facts = NULL;
    const char *player = NULL;
    Exit result = saved_open(arguments, &facts, &player, error);
    if (result == EXIT_OK) {
        Buffer text = {0};
        export_write(facts, player, &text);
        result = file_write(arguments->operand, buffer_bytes(&text), error) ? EXIT_OK : EXIT_FAILED;
        buffer_free(&text);
    }
    saved_close();
    return result;
}

static Exit join(const Arguments *arguments, Bytes bytes, Error *error)
{
    FactSet *facts = NULL;
    Import import;
    bool restoring = arguments->values[FLAG_RESTORE] != NULL;
    if (saved_open(arguments, &facts, NULL, error) != EXIT_OK ||
        !export_import(facts, arguments->operand, bytes, &import, error))
        return EXIT_FAILED;
    if (restoring)
        export_restore(facts, &import);
    if (!saved_commit(error))
        return EXIT_FAILED;
    printf("Imported %d new %s.\n", import.added, import.added == 1 ? "record" : "records");
    for (int i = 0; i < import.deleted_count; i++)
        printf(restoring ? "Restored %s.\n"
                         : "%s was deleted here. To bring them back, import again with --restore.\n",
               player_name(facts, import.deleted[i]).text);
    return EXIT_OK;
}

static Exit import(const Arguments *arguments, Error *error)
{
    Buffer text = {0};
    Exit result = file_read(arguments->operand, EXPORT_BYTES_MAX, &text, error)
                      ? join(arguments, buffer_bytes(&text), error)
                      : EXIT_FAILED;
    saved_close();
    buffer_free(&text);
    return result;
}

const Subcommand export_command = {
    .name = "export",
    .summary = "Write all saved progress to a file, or with --profile one player's",
    .operand = "FILE",
    .run = export,
};

const Subcommand import_command = {
    .name = "import",
    .summary = "Add an exported file's progress to what is saved",
    .operand = "FILE",
    .optional_flags = FLAG(RESTORE),
    .run = import,
};
