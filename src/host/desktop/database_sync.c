#include "host/desktop/database_sync.h"

#include <SDL.h>

#include "app/app.h"
#include "host/desktop/background_save.h"
#include "host/desktop/terminal.h"
#include "host/desktop/user_folders.h"

/* How long to wait for another window's lock. */
enum {
    WAIT_IN_PLAY_MS = 200, /* the picture stands still meanwhile */
    WAIT_UNSEEN_MS = 3000, /* when starting, when quitting, and in the background */
};

enum { RETRY_MS = 3000 };

static struct {
    Path folder;
    Database database;
    DatabaseStatus status;
    uint64_t retry_at_ms;
    bool was_open;
} saves;

static void report(DatabaseStatus status, const Error *error)
{
    static const StorageProblem problems[DATABASE_STATUS_COUNT] = {
        [DATABASE_FAILED] = STORAGE_WRITE_FAILED, [DATABASE_UNAVAILABLE] = STORAGE_UNAVAILABLE,
        [DATABASE_NEWER] = STORAGE_NEWER,         [DATABASE_DAMAGED] = STORAGE_DAMAGED,
        [DATABASE_RESTORED] = STORAGE_RESTORED,   [DATABASE_RECOVERED] = STORAGE_RECOVERED,
    };
    bool is_news = status != DATABASE_OK && status != saves.status;
    saves.status = status;
    saves.retry_at_ms = SDL_GetTicks64() + RETRY_MS;
    if (!is_news)
        return;
    terminal_complain("pentacade: %s: %s\n", database_status_words[status], error->message);
    app_storage_problem(problems[status], error->message);
}

static void note_result(DatabaseStatus status, int count, const Error *error)
{
    if (status == DATABASE_OK && (count > 0 || saves.status == DATABASE_FAILED))
        app_facts_saved(count);
    report(status, error);
}

static void finish_background_save(void)
{
    if (!background_save_started())
        return;
    Error error;
    int count = 0;
    DatabaseStatus status = background_save_finish(&count, &error);
    note_result(status, count, &error);
}

/* Opens the database if it is closed, and writes what is unsaved. */
static void save_now(int wait_ms)
{
    Error opening_error, error;
    DatabaseStatus opening = DATABASE_OK;
    saves.database.wait_ms = wait_ms;
    if (saves.database.connection == NULL) {
        opening = database_open(&saves.database, app_load_fact, &opening_error);
        /* It may be another file now, without what this window has saved since the last backup. */
        if (saves.database.connection != NULL && saves.was_open)
            app_resave_facts();
    }
    if (saves.database.connection != NULL) {
        saves.was_open = true;
        int count = app_unsaved_count();
        note_result(count > 0 ? database_save(&saves.database, app_unsaved_fact, count, &error) : DATABASE_OK,
                    count, &error);
    }
    if (opening != DATABASE_OK) /* told last, because a good write clears the notice */
        report(opening, &opening_error);
}

static bool given_up(void)
{
    return saves.status == DATABASE_UNAVAILABLE || saves.status == DATABASE_NEWER;
}

void database_sync_open(const char *folder)
{
    Error error;
    saves.status = DATABASE_OK;
    saves.was_open = false;
    saves.database = (Database){.folder = saves.folder.text};
    if (folder != NULL)
        str_copy(saves.folder.text, sizeof saves.folder.text, folder);
    if (folder != NULL || folder_for_data(&saves.folder, &error))
        save_now(WAIT_UNSEEN_MS);
    else
        report(DATABASE_UNAVAILABLE, &error);
}

static bool is_due(void)
{
    if (saves.status == DATABASE_FAILED)
        return SDL_GetTicks64() >= saves.retry_at_ms;
    return !given_up() && app_unsaved_count() > 0;
}

bool database_sync_update(void)
{
    if (background_save_running())
        return false;
    bool finished = background_save_started();
    finish_background_save();
    if (!is_due())
        return finished;
    if (saves.database.connection == NULL || app_unsaved_count() > BACKGROUND_SAVE_FACTS_MAX) {
        save_now(WAIT_IN_PLAY_MS);
        return true;
    }
    saves.database.wait_ms = WAIT_UNSEEN_MS;
    background_save_start(&saves.database, app_unsaved_fact, app_unsaved_count());
    return finished;
}

const char *database_sync_folder(void)
{
    return saves.folder.text;
}

bool database_sync_pending(void)
{
    return saves.status == DATABASE_FAILED || background_save_started();
}

void database_sync_refresh(void)
{
    finish_background_save();
    saves.database.wait_ms = WAIT_IN_PLAY_MS;
    database_refresh(&saves.database, app_load_fact);
}

static bool save_and_back_up(Error *error)
{
    bool was_lost = saves.was_open && saves.database.connection == NULL;
    if (!given_up() && (app_unsaved_count() > 0 || was_lost))
        save_now(WAIT_UNSEEN_MS);
    saves.database.wait_ms = WAIT_UNSEEN_MS;
    return database_back_up(&saves.database, error);
}

void database_sync_close(void)
{
    Error error;
    finish_background_save();
    bool backed_up = save_and_back_up(&error);
    /* If that found the file gone or damaged, this window's facts can still go into a new one. */
    if (saves.database.connection == NULL && saves.was_open && !given_up())
        backed_up = save_and_back_up(&error);
    if (!backed_up)
        terminal_complain("pentacade: %s\n", error.message);
    database_close(&saves.database);
}
