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
    Database database;
    DatabaseStatus status;
    uint64_t retry_at_ms;
} saves;

static void report(DatabaseStatus status, const Error *error)
{
    static const StorageProblem problems[] = {[DATABASE_FAILED] = STORAGE_WRITE_FAILED,
                                              [DATABASE_UNAVAILABLE] = STORAGE_UNAVAILABLE,
                                              [DATABASE_NEWER] = STORAGE_NEWER,
                                              [DATABASE_DAMAGED] = STORAGE_DAMAGED,
                                              [DATABASE_RESTORED] = STORAGE_RESTORED};
    bool is_news = status != DATABASE_OK && status != saves.status;
    saves.status = status;
    saves.retry_at_ms = SDL_GetTicks64() + RETRY_MS;
    if (!is_news)
        return;
    fprintf(stderr, "pentacade: %s: %s\n", database_status_words[status], error->message);
    app_storage_problem(problems[status], error->message);
}

static void write_unsaved(void)
{
    Error error;
    int count = app_unsaved_count();
    DatabaseStatus status =
        count > 0 ? database_save(&saves.database, app_unsaved_fact, count, &error) : DATABASE_OK;
    if (status == DATABASE_OK && (count > 0 || saves_retrying()))
        app_facts_saved(count);
    report(status, &error);
}

static void save(int wait_ms)
{
    Error error;
    saves.database.wait_ms = wait_ms;
    DatabaseStatus opening =
        saves.database.connection != NULL ? DATABASE_OK : database_open(&saves.database, app_load_fact, &error);
    if (opening == DATABASE_DAMAGED || opening == DATABASE_RESTORED)
        app_resave_facts();
    if (saves.database.connection != NULL)
        write_unsaved();
    if (opening != DATABASE_OK) /* told last, because a good write clears the notice */
        report(opening, &error);
    saves.database.wait_ms = WAIT_IN_PLAY_MS;
}

static bool given_up(void)
{
    return saves.status == DATABASE_UNAVAILABLE || saves.status == DATABASE_NEWER;
}

void saves_open(const char *folder)
{
    Error error;
    saves.status = DATABASE_OK;
    saves.database = (Database){.folder = saves.folder.text};
    if (folder != NULL)
        str_copy(saves.folder.text, sizeof saves.folder.text, folder);
    if (folder != NULL || folder_for_data(&saves.folder, &error))
        save(WAIT_AT_ENDS_MS);
    else
        report(DATABASE_UNAVAILABLE, &error);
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
    return saves.status == DATABASE_FAILED;
}

void saves_refresh(void)
{
    database_refresh(&saves.database, app_load_fact);
}

void saves_close(void)
{
    if (!given_up() && app_unsaved_count() > 0)
        save(WAIT_AT_ENDS_MS);
    database_back_up(&saves.database);
    database_close(&saves.database);
}
