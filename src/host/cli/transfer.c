/* The commands `export`, `import` and `merge`. */

#include "arcade/save/import.h"
#include "arcade/save/players.h"
#include "host/cli/saved.h"
#include "host/desktop/files.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"

static bool write_export(const FactSet *facts, const char *player, const char *file, Error *error)
{
    Buffer text = {0};
    bool fits = export_write(facts, player, &text, error);
    if (!fits && player == NULL)
        str_append(error->message, sizeof error->message, "; export each player apart, with --profile");
    bool written = fits && file_write(file, buffer_bytes(&text), error);
    buffer_free(&text);
    return written;
}

static Exit export(const Arguments *arguments, Error *error)
{
    FactSet *facts = NULL;
    const char *player = NULL;
    Exit result = saved_open(arguments, &facts, &player, error);
    if (result == EXIT_OK && !write_export(facts, player, arguments->operand, error))
        result = EXIT_FAILED;
    saved_close();
    return result;
}

static void print_count(int count, const char *one, const char *many)
{
    if (count > 0)
        terminal_print("  %d %s\n", count, count == 1 ? one : many);
}

static void print_additions(const FactSet *facts, const Import *import)
{
    terminal_print("Imported %d new %s.\n", import->added, import->added == 1 ? "record" : "records");
    print_count(import->new_players.count, "player", "players");
    for (int i = 0; i < import->new_players.count; i++)
        terminal_print("    %s\n", player_name(facts, import->new_players.items[i]->id).text);
    print_count(import->runs, "run", "runs");
    print_count(import->words, "found word", "found words");
    print_count(import->packs, "level pack", "level packs");
}

static void print_choices(const Arguments *arguments, const FactSet *facts, const Import *import)
{
    if (import->packs_passed_over > 0)
        terminal_print("Left out %d of its level packs, as others here have the same ids.\n",
                       import->packs_passed_over);
    if (import->setting_count > 0)
        terminal_print(
            "%s\n", arguments->values[FLAG_SETTINGS] != NULL
                        ? "Took its settings."
                        : "This device keeps its own settings. To take the file's, import again with --settings.");
    for (int i = 0; i < import->deleted_players.count; i++)
        terminal_print(arguments->values[FLAG_RESTORE] != NULL
                           ? "Restored %s.\n"
                           : "%s was deleted here. To bring them back, import again with --restore.\n",
                       player_name(facts, import->deleted_players.items[i]->id).text);
    const Fact *chosen = players_chosen(facts);
    if (chosen != NULL && fact_list_has(&import->new_players, import->main_player) &&
        chosen != import->main_player) {
        Label own = player_name(facts, chosen->id), theirs = player_name(facts, import->main_player->id);
        terminal_print("This device still plays as \"%s\". To go on as \"%s\", play with --profile.\n"
                       "If both are you, `pentacade merge` makes them one.\n",
                       own.text, theirs.text);
    }
}

static bool read_export(Import *import, FactSet *facts, const char *file, Error *error)
{
    Buffer text = {0};
    bool read = file_read(file, EXPORT_BYTES_MAX, &text, error) &&
                import_read(import, facts, file, buffer_bytes(&text), error);
    buffer_free(&text);
    return read;
}

static Exit import(const Arguments *arguments, Error *error)
{
    FactSet *facts = NULL;
    Import import = {0};
    bool imported = saved_open(arguments, &facts, NULL, error) == EXIT_OK &&
                    read_export(&import, facts, arguments->operand, error);
    if (imported && arguments->values[FLAG_RESTORE] != NULL)
        import_restore_players(&import, facts);
    if (imported && arguments->values[FLAG_SETTINGS] != NULL)
        import_take_settings(&import, facts, system_time().unix_ms);
    imported = imported && saved_commit(error);
    if (imported) {
        print_additions(facts, &import);
        print_choices(arguments, facts, &import);
    }
    import_free(&import);
    saved_close();
    return imported ? EXIT_OK : EXIT_FAILED;
}

static Exit merge_players(const Arguments *arguments, Error *error)
{
    FactSet *facts = NULL;
    const char *merged = NULL, *kept = NULL;
    Exit result = saved_open(arguments, &facts, NULL, error);
    if (result == EXIT_OK)
        result = saved_find_player(arguments->operand, &merged, error);
    if (result == EXIT_OK)
        result = saved_find_player(arguments->values[FLAG_INTO], &kept, error);
    if (result != EXIT_OK)
        return result;
    if (str_equal(merged, kept)) {
        fail(error, "\"%s\" can't be merged into the same player", arguments->operand);
        return EXIT_USAGE;
    }
    Label merged_name = player_name(facts, merged);
    players_merge(facts, merged, kept, system_time().unix_ms);
    if (!saved_commit(error))
        return EXIT_FAILED;
    terminal_print("Merged %s into %s.\n", merged_name.text, player_name(facts, kept).text);
    return EXIT_OK;
}

static Exit merge(const Arguments *arguments, Error *error)
{
    Exit result = merge_players(arguments, error);
    saved_close();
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
    .optional_flags = FLAG(RESTORE) | FLAG(SETTINGS),
    .run = import,
};

const Subcommand merge_command = {
    .name = "merge",
    .summary = "Give all of one player's progress to another, for good",
    .operand = "PLAYER",
    .required_flags = FLAG(INTO),
    .run = merge,
};
