#include "host/cli/saved.h"

#include <stdio.h>

#include "arcade/save/players.h"
#include "host/desktop/database.h"

enum { WAIT_MS = 10000 };

static struct {
    Path folder;
    Store store;
    Ledger ledger;
    Error refusal; /* why the store can't be written to */
} saved;

static void take(const Fact *fact)
{
    ledger_join(&saved.ledger, fact);
}

static Exit find_player(const char *text, const char **player, Error *error)
{
    char name[PLAYER_NAME_MAX];
    const Fact *players[PLAYERS_MAX];
    const Fact *found = player_read_name(name, text) == NAME_FINE ? player_named(&saved.ledger, name) : NULL;
    if (found != NULL) {
        *player = found->id;
        return EXIT_OK;
    }
    int count = players_list(&saved.ledger, players);
    fail(error, "there is no player \"%s\"%s", text, count > 0 ? "; choose one of" : "");
    for (int i = 0; i < count; i++)
        error_add_choice(error, i, player_name(&saved.ledger, players[i]->id).text);
    return EXIT_USAGE;
}

Exit saved_open(const Arguments *arguments, Ledger **ledger, const char **player, Error *error)
{
    const char *folder = arguments->values[FLAG_DATA_DIR], *name = arguments->values[FLAG_PROFILE];
    if (folder == NULL && !folder_for_data(&saved.folder, error))
        return EXIT_FAILED;
    saved.store = (Store){folder != NULL ? folder : saved.folder.text, WAIT_MS};
    StoreStatus status = store_open(&saved.store, take, error);
    saved.refusal = *error;
    if (status == STORE_DAMAGED || status == STORE_RESTORED)
        fprintf(stderr, "pentacade: %s: %s\n", store_status_words[status], error->message);
    else if (status != STORE_OK && !(status == STORE_UNAVAILABLE && saved.ledger.count > 0))
        return EXIT_FAILED;
    *ledger = &saved.ledger;
    if (player == NULL)
        return EXIT_OK;
    *player = NULL;
    return name != NULL ? find_player(name, player, error) : EXIT_OK;
}

static const Fact *unsaved_at(int index)
{
    return ledger_unsaved(&saved.ledger, index);
}

bool saved_commit(Error *error)
{
    *error = saved.refusal;
    return saved.store.database != NULL &&
           store_save(&saved.store, unsaved_at, saved.ledger.unsaved_count, error) == STORE_OK;
}

void saved_close(void)
{
    store_back_up(&saved.store);
    store_close(&saved.store);
    ledger_free(&saved.ledger);
}
