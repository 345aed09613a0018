#include "host/cli/saved.h"

#include "arcade/save/players.h"
#include "host/desktop/database.h"
#include "host/desktop/terminal.h"
#include "host/desktop/user_folders.h"

enum { WAIT_MS = 10000 };

static struct {
    Path folder;
    Database database;
    FactSet facts;
    Error refusal; /* why the store can't be written to */
} saved;

static void take(const Fact *fact)
{
    fact_set_join(&saved.facts, fact);
}

Exit saved_find_player(const char *name, const char **player, Error *error)
{
    /* As it is first, since a number after a namesake can make it longer than a name may be. */
    char tidy[PLAYER_NAME_MAX];
    const Fact *found = player_named(&saved.facts, name);
    if (found == NULL && player_read_name(tidy, name) == NAME_FINE)
        found = player_named(&saved.facts, tidy);
    if (found != NULL) {
        *player = found->id;
        return EXIT_OK;
    }
    const FactList *players = fact_set_players(&saved.facts);
    fail(error, "there is no player \"%s\"%s", name, players->count > 0 ? "; choose one of" : "");
    for (int i = 0; i < players->count; i++)
        error_add_choice(error, i, player_name(&saved.facts, players->items[i]->id).text);
    return EXIT_USAGE;
}

Exit saved_open(const Arguments *arguments, FactSet **facts, const char **player, Error *error)
{
    const char *folder = arguments->values[FLAG_DATA_DIR], *name = arguments->values[FLAG_PROFILE];
    if (folder == NULL && !folder_for_data(&saved.folder, error))
        return EXIT_FAILED;
    saved.database = (Database){.folder = folder != NULL ? folder : saved.folder.text, .wait_ms = WAIT_MS};
    DatabaseStatus status = database_open(&saved.database, take, error);
    saved.refusal = *error;
    if (saved.database.connection == NULL && (saved.facts.count == 0 || status == DATABASE_NEWER))
        return EXIT_FAILED;
    if (status == DATABASE_FAILED)
        terminal_complain("pentacade: %s; the latest progress may be left out\n", error->message);
    else if (status != DATABASE_OK && status != DATABASE_UNAVAILABLE)
        terminal_complain("pentacade: %s: %s\n", database_status_words[status], error->message);
    *facts = &saved.facts;
    if (player == NULL)
        return EXIT_OK;
    *player = NULL;
    return name != NULL ? saved_find_player(name, player, error) : EXIT_OK;
}

static const Fact *unsaved_at(int index)
{
    return fact_set_unsaved(&saved.facts, index);
}

bool saved_commit(Error *error)
{
    *error = saved.refusal;
    if (saved.database.connection == NULL ||
        database_save(&saved.database, unsaved_at, saved.facts.unsaved.count, error) != DATABASE_OK)
        return false;
    Error warning;
    if (!database_back_up(&saved.database, &warning))
        terminal_complain("pentacade: %s\n", warning.message);
    return true;
}

void saved_close(void)
{
    database_close(&saved.database);
    fact_set_free(&saved.facts);
}
