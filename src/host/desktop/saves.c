#include "host/desktop/saves.h"

#include <SDL.h>
#include <stdio.h>

#include "app/app.h"
#include "host/desktop/database.h"

enum {
    WAIT_IN_PLAY_MS = 200,  /* for another window's lock; the picture stands still meanwhile */
    WAIT_AT_ENDS_MS = 3000, /* the same, when starting and quitting */
    RETRY_MS = 3000,
};

static struct {
    Path folder;
    Store store;
    StoreStatus status;
    uint64_t retry_at_ms;
} saves;

static void report(StoreStatus status, const Error *error)
{
    static const StorageProblem problems[] = {[STORE_FAILED] = STORAGE_WRITE_FAILED,
                                              [STORE_UNAVAILABLE] = STORAGE_UNAVAILABLE,
                                              [STORE_NEWER] = STORAGE_NEWER,
                                              [STORE_DAMAGED] = STORAGE_DAMAGED,
                                              [STORE_RESTORED] = STORAGE_RESTORED};
    bool is_news = status != STORE_OK && status != saves.status;
    saves.status = status;
    saves.retry_at_ms = SDL_GetTicks64() + RETRY_MS;
    if (!is_news)
        return;
    fprintf(stderr, "pentacade: %s: %s\n", store_status_words[status], error->message);
    app_storage_problem(problems[status], error->message);
}

static void write_unsaved(void)
{
    Error error;
    int count = app_unsaved_count();
    StoreStatus status = count > 0 ? store_save(&saves.store, app_unsaved_fact, count, &error) : STORE_OK;
    if (status == STORE_OK && (count > 0 || saves_retrying()))
        app_facts_saved(count);
    report(status, &error);
}

static void save(int wait_ms)
{
    Error error;
    saves.store.wait_ms = wait_ms;
    StoreStatus opening = saves.store.database != NULL ? STORE_OK : store_open(&saves.store, app_load_fact, &error);
    if (opening == STORE_DAMAGED || opening == STORE_RESTORED)
        app_resave_facts();
    if (saves.store.database != NULL)
        write_unsaved();
    if (opening != STORE_OK) /* told last, because a good write clears the notice */
        report(opening, &error);
    saves.store.wait_ms = WAIT_IN_PLAY_MS;
}

static bool given_up(void)
{
    return saves.status == STORE_UNAVAILABLE || saves.status == STORE_NEWER;
}

void saves_open(const char *folder)
{
    Error error;
    saves.status = STORE_OK;
    saves.store = (Store){.folder = saves.folder.text};
    if (folder != NULL)
        str_copy(saves.folder.text, sizeof saves.folder.text, folder);
    if (folder != NULL || folder_for_data(&saves.folder, &error))
        save(WAIT_AT_ENDS_MS);
    else
        report(STORE_UNAVAILABLE, &error);
}

bool saves_update(void)
{
    bool due = saves_retrying() ? SDL_GetTicks64() >= saves.retry_at_ms : !given_up() && app_unsaved_count() > 0;
    if (due)
        save(WAIT_IN_PLAY_MS);
    return due;
}

const char *saves_folder(void)
{
    return saves.folder.text;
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
        save(WAIT_AT_ENDS_MS);
    store_back_up(&saves.store);
    store_close(&saves.store);
}
