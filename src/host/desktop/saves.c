#include "host/desktop/saves.h"

#include <SDL.h>
#include <stdio.h>

#include "host/desktop/speaker.h"
#include "host/desktop/store.h"
#include "screens/app.h"

enum { RETRY_MS = 3000 };

static struct {
    Path folder;
    Store store;
    StoreStatus status;
    uint64_t retry_at_ms;
} saves;

/* Facts touch nothing that the speaker reads, but telling the player may make a sound. */
static void report(StoreStatus status, const Error *error)
{
    static const struct {
        StorageProblem problem;
        const char *words;
    } reports[] = {
        [STORE_FAILED] = {STORAGE_WRITE_FAILED, "progress is not saved yet"},
        [STORE_UNAVAILABLE] = {STORAGE_UNAVAILABLE, "progress will not be saved"},
        [STORE_NEWER] = {STORAGE_NEWER, "progress will not be saved"},
        [STORE_DAMAGED] = {STORAGE_DAMAGED, "the saved progress was damaged, and is set aside as"},
    };
    bool is_news = status != STORE_OK && status != saves.status;
    saves.status = status;
    saves.retry_at_ms = SDL_GetTicks64() + RETRY_MS;
    if (!is_news)
        return;
    fprintf(stderr, "pentacade: %s: %s\n", reports[status].words, error->message);
    speaker_lock();
    app_storage_problem(reports[status].problem, error->message);
    speaker_unlock();
}

static void save(void)
{
    Error error;
    if (saves.store.database == NULL) {
        StoreStatus status = store_open(&saves.store, saves.folder.text, app_load_fact, &error);
        if (status != STORE_OK)
            report(status, &error);
        if (saves.store.database == NULL)
            return;
    }
    int count = app_unsaved_count();
    StoreStatus status = count > 0 ? store_save(&saves.store, app_unsaved_fact, count, &error) : STORE_OK;
    if (status == STORE_OK && (count > 0 || saves_retrying()))
        app_facts_saved(count);
    report(status, &error);
}

static bool given_up(void)
{
    return saves.status == STORE_UNAVAILABLE || saves.status == STORE_NEWER;
}

void saves_open(const char *folder)
{
    Error error;
    saves.status = STORE_OK;
    if (folder != NULL)
        str_copy(saves.folder.text, sizeof saves.folder.text, folder);
    if (folder != NULL || folder_for_data(&saves.folder, &error))
        save();
    else
        report(STORE_UNAVAILABLE, &error);
}

bool saves_update(void)
{
    bool due = saves_retrying() ? SDL_GetTicks64() >= saves.retry_at_ms : !given_up() && app_unsaved_count() > 0;
    if (due)
        save();
    return due;
}

bool saves_retrying(void)
{
    return saves.status == STORE_FAILED;
}

void saves_refresh(void)
{
    store_refresh(&saves.store, app_load_fact);
}

void saves_close(void)
{
    if (!given_up() && app_unsaved_count() > 0)
        save();
    store_close(&saves.store);
}
