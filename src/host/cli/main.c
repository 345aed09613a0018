/* The `pentacade` program: finds the command, checks the arguments against it, and reports how it went. */
#include <SDL.h> /* on Windows, SDL calls main with the arguments in UTF-8 */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "app/app.h"
#include "games/registry.h"
#include "host/cli/help.h"
#include "host/desktop/console.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"
#include "ui/language.h"

static const Subcommand *const commands[] = {&play_command,  &levels_command, &sim_command,    &verify_command,
                                             &watch_command, &scores_command, &export_command, &import_command,
                                             &merge_command, &check_command,  &share_command,  &solve_command,
                                             &daily_command, &tour_command,   &bench_command};

static const Subcommand *find_command(const char *name)
{
    for (int i = 0; name != NULL && i < COUNT_OF(commands); i++) {
        if (str_equal(commands[i]->name, name))
            return commands[i];
    }
    return NULL;
}

/* A first word that is no command must be a game to play. */
static bool check_game(const char *word, Error *error)
{
    if (word == NULL || registry_find(word, error) != NULL)
        return true;
    fail(error, "there is no game or command \"%s\"; the games are", word);
    registry_list_ids(error);
    str_append(error->message, sizeof error->message, "; the commands are");
    for (int i = 0; i < COUNT_OF(commands); i++)
        error_add_choice(error, i, commands[i]->name);
    return false;
}

static bool check_flags_known(const Subcommand *command, const Arguments *arguments, Error *error)
{
    uint32_t taken = command->required_flags | command->optional_flags | FLAGS_EVERYWHERE;
    const char *stranger = arguments->unknown_flag;
    for (int id = 0; id < FLAG_COUNT && stranger == NULL; id++) {
        if (arguments->values[id] != NULL && (taken >> id & 1) == 0)
            stranger = flags[id].name;
    }
    if (stranger == NULL)
        return true;
    fail(error, "%s has no flag \"%s\"; its flags are", command->name, stranger);
    for (int id = 0, listed = 0; id < FLAG_COUNT; id++) {
        if (taken >> id & 1)
            error_add_choice(error, listed++, flags[id].name);
    }
    return false;
}

static bool check_complete(const Subcommand *command, const Arguments *arguments, Error *error)
{
    const char *missing = arguments->operand == NULL && !command->operand_optional ? command->operand : NULL;
    for (int id = 0; id < FLAG_COUNT && missing == NULL; id++) {
        if (arguments->values[id] == NULL && (command->required_flags >> id & 1))
            missing = flags[id].name;
    }
    return missing == NULL ||
           fail(error, "%s needs %s\nusage: %s", command->name, missing, help_usage(command).text);
}

static bool take_operand(const Subcommand *command, Arguments *arguments, int next_word, Error *error)
{
    if (command->operand != NULL)
        arguments->operand = arguments->words[next_word++];
    return next_word >= arguments->word_count ||
           fail(error, "unexpected \"%s\"\nusage: %s", arguments->words[next_word], help_usage(command).text);
}

static bool check_language(const char *code, Error *error)
{
    return code == NULL || language_find(code, error) != NULL;
}

static Exit dispatch(Arguments *arguments, Error *error)
{
    const Subcommand *named = find_command(arguments->words[0]);
    const Subcommand *command = named != NULL ? named : &play_command;
    if (arguments->values[FLAG_HELP] != NULL) {
        help_print(named != NULL ? &named : commands, named != NULL ? 1 : COUNT_OF(commands));
        return EXIT_OK;
    }
    if (arguments->values[FLAG_VERSION] != NULL) {
        terminal_print("%s\n", "pentacade " PENTACADE_VERSION);
        return EXIT_OK;
    }
    /* An unknown flag's value looks like a word, so it is the flag that gets reported. */
    bool usable = (named != NULL || arguments->unknown_flag != NULL || check_game(arguments->words[0], error)) &&
                  check_flags_known(command, arguments, error) &&
                  take_operand(command, arguments, named != NULL ? 1 : 0, error) &&
                  check_complete(command, arguments, error) && check_language(arguments->values[FLAG_LANG], error);
    return usable ? command->run(arguments, error) : EXIT_USAGE;
}

int main(int argc, char **argv)
{
    console_start();
    system_start();
    Arguments arguments;
    Error error;
    Exit result =
        arguments_parse(&arguments, argc - 1, argv + 1, &error) ? dispatch(&arguments, &error) : EXIT_USAGE;
    if (result == EXIT_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        fail(&error, "can't write the output: %s", strerror(errno));
        result = EXIT_FAILED;
    }
    /* An error in a file starts with FILE:LINE:, where editors look for it. */
    if (result != EXIT_OK)
        terminal_complain("%s%s\n", result == EXIT_USAGE ? "pentacade: " : "", error.message);
    if (result != EXIT_OK && console_is_missing())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Pentacade", error.message, NULL);
    return (int)result;
}
