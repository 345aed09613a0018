#include "host/desktop/background_save.h"

#include <SDL.h>

#include "base/memory.h"

static struct {
    Database *database; /* NULL between saves */
    Fact facts[BACKGROUND_SAVE_FACTS_MAX];
    int count;
    SDL_Thread *thread;
    SDL_atomic_t running;
    DatabaseStatus status;
    Error error;
} job;

static const Fact *copy_at(int index)
{
    return &job.facts[index];
}

static int write_copies(void *unused)
{
    (void)unused;
    job.status = database_save(job.database, copy_at, job.count, &job.error);
    SDL_AtomicSet(&job.running, 0);
    return 0;
}

void background_save_start(Database *database, const Fact *fact_at(int index), int count)
{
    job.database = database;
    job.count = count;
    for (int i = 0; i < count; i++) {
        job.facts[i] = *fact_at(i);
        if (job.facts[i].kind == FACT_FILE)
            job.facts[i].file.text = memory_copy_text(job.facts[i].file.text);
    }
    SDL_AtomicSet(&job.running, 1);
    job.thread = SDL_CreateThread(write_copies, "save", NULL);
    if (job.thread == NULL)
        write_copies(NULL);
}

bool background_save_started(void)
{
    return job.database != NULL;
}

bool background_save_running(void)
{
    return SDL_AtomicGet(&job.running) != 0;
}

DatabaseStatus background_save_finish(int *count, Error *error)
{
    SDL_WaitThread(job.thread, NULL); /* which lets NULL pass */
    for (int i = 0; i < job.count; i++) {
        if (job.facts[i].kind == FACT_FILE)
            memory_free((char *)job.facts[i].file.text);
    }
    job.database = NULL;
    *count = job.count;
    *error = job.error;
    return job.status;
}
