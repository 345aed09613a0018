#include "host/cli/saved.h"

#include <stdio.h>

#include "arcade/save/players.h"
#include "host/desktop/database.h"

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

static Exit find_player(const char *text, const char **player, Error *error)
{
    char name[PLAYER_NAME_MAX];
    const Fact *players[PLAYERS_MAX];
    const Fact *found = player_read_name(name, text) == NAME_FINE ? player_named(&saved.facts, name) : NULL;
    if (found != NULL) {
        *player = found->id;
        return EXIT_OK;
    }
    int count = players_list(&saved.facts, players);
    fail(error, "there is no player \"%s\"%s", text, count > 0 ? "; choose one of" : "");
    for (int i = 0; i < count; i++)
        error_add_choice(error, i, player_name(&saved.facts, players[i]->id).text);
    return EXIT_USAGE;
}

Exit saved_open(const Arguments *arguments, FactSet **facts, const char **player, Error *error)
{
    const char *folder = arguments->values[FLAG_DATA_DIR], *name = arguments->values[FLAG_PROFILE];
    if (folder == NULL && !folder_for_data(&saved.folder, error))
        return EXIT_FAILED;
    saved.database = (Database){folder != NULL ? folder : saved.folder.text, WAIT_MS};
    DatabaseStatus status = database_open(&saved.database, take, error);
    saved.refusal = *error;
    if (status == DATABASE_DAMAGED || status == DATABASE_RESTORED)
        fprintf(stderr, "pentacade: %s: %s\n", database_status_words[status], error->message);
    else if (status != DATABASE_OK && !(status == DATABASE_UNAVAILABLE && saved.facts.count > 0))
        return EXIT_FAILED;
    *facts = &saved.facts;
    if (player == NULL)
        return EXIT_OK;
    *player = NULL;
    return name != NULL ? find_player(name, player, error) : EXIT_OK;
}

static const Fact *unsaved_at(int index)
{
    return fact_set_unsaved(&saved.facts, index);
}

bool saved_commit(Error *error)
{
    *error = saved.refusal;
    return saved.database.connection != NULL &&
           database_save(&saved.database, unsaved_at, saved.facts.unsaved_count, error) == DATABASE_OK;
}

void saved_close(void)
{
    database_back_up(&saved.database);
    database_close(&saved.database);
    fact_set_free(&saved.facts);
}
