/* The store's promise, under a seeded mix of saves, imports, kills, full disks, damage and two processes at once:
 *
 *  - a run that was confirmed and backed up is never gone;
 *  - one that was only confirmed is gone only if the database itself was harmed;
 *  - an import is all there or not at all;
 *  - nothing is called damaged that wasn't, and no draft is left.
 *
 * NOTHING_LOST_SEEDS=500 runs more seeds than the usual few. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arcade/save/import.h"
#include "base/random.h"
#include "faulty_disk.h"
#include "host/desktop/database.h"
#include "host/desktop/database_files.h"
#include "support/scratch.h"
#include "support/test.h"

enum { USUAL_SEEDS = 6, STEPS = 40, WINDOWS = 2, SAVES_MAX = 3, BATCH = 12, PAGE = 4096, PATIENT_MS = 30000 };
enum { BATCHES = STEPS * WINDOWS * SAVES_MAX };

/* Runs are saved in numbered batches, a transaction each. This is shared with the child processes. */
typedef struct {
    bool confirmed[BATCHES], backed_up[BATCHES];
    bool called_damaged;
} Promises;

static Promises *promises;
static Label folder;
static FactSet facts;
static Error error;
static bool ever_harmed;
static Buffer old_copy;

static void take(const Fact *fact)
{
    fact_set_join(&facts, fact);
}

static const Fact *unsaved_at(int index)
{
    return fact_set_unsaved(&facts, index);
}

static Fact run_of(int batch, int index)
{
    Fact run = {.kind = FACT_RUN, .time = 1000 + batch, .run = {.game = "toy", .score = batch * BATCH + index}};
    str_format(run.id, sizeof run.id, "%d-%d", batch, index);
    memset(run.run.curve, '7', CURVE_TEXT_MAX - 1); /* so that a few fill a page */
    return run;
}

static int runs_present(int batch)
{
    int count = 0;
    for (int i = 0; i < BATCH; i++) {
        Fact run = run_of(batch, i);
        const Fact *found = fact_set_find(&facts, FACT_RUN, run.id);
        count += found != NULL && found->run.score == run.run.score;
    }
    return count;
}

static DatabaseStatus open_store(Database *database)
{
    *database = (Database){.folder = folder.text, .wait_ms = PATIENT_MS};
    fact_set_free(&facts);
    DatabaseStatus status = database_open(database, take, &error);
    if (status == DATABASE_DAMAGED || status == DATABASE_RESTORED || status == DATABASE_RECOVERED)
        promises->called_damaged = true;
    return status;
}

/* ---- A window, in a process of its own ---- */

static void add_batch(int batch, bool by_import)
{
    FactSet elsewhere = {0};
    for (int i = 0; i < BATCH; i++)
        fact_set_add(by_import ? &elsewhere : &facts, run_of(batch, i));
    Buffer file = {0};
    Import import;
    if (by_import && !(export_write(&elsewhere, NULL, &file, &error) &&
                       import_read(&import, &facts, "export", buffer_bytes(&file), &error)))
        _exit(1);
}

static void run_window(Random random, int first_batch)
{
    Fault fault = (Fault)random_below(&random, FAULT_COUNT);
    faulty_disk_start(fault, random_below(&random, random_below(&random, 2) == 0 ? 30 : 150));
    Database database;
    open_store(&database);
    bool working = database.connection != NULL;
    for (int i = 0, saves = 1 + random_below(&random, SAVES_MAX); working && i < saves; i++) {
        add_batch(first_batch + i, random_below(&random, 3) == 0);
        working = database_save(&database, unsaved_at, facts.unsaved.count, &error) == DATABASE_OK;
        promises->confirmed[first_batch + i] = working;
        fact_set_confirm(&facts, facts.unsaved.count);
    }
    working = working && database_back_up(&database, &error);
    for (int batch = 0; working && batch < BATCHES; batch++) {
        if (runs_present(batch) == BATCH)
            promises->backed_up[batch] = true;
    }
    if (!working && fault != FAULT_FULL_DISK)
        fprintf(stderr, "%s\n", error.message);
    _exit(working || fault == FAULT_FULL_DISK ? 0 : 1);
}

static void run_windows(Random *random, int step)
{
    int count = 1 + random_below(random, WINDOWS);
    for (int window = 0; window < count; window++) {
        Random own = {random_next(random)};
        if (fork() == 0)
            run_window(own, (step * WINDOWS + window) * SAVES_MAX);
    }
    for (int status = 0; count > 0; count--) {
        assert_true(wait(&status) > 0);
        assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    }
}

/* ---- Harm ---- */

static void spoil(Random *random, const char *name)
{
    Path path = database_path(folder.text, name);
    if (access(path.text, F_OK) != 0)
        return;
    Buffer contents = scratch_read(path.text);
    int pages = contents.size / PAGE, how = pages > 0 ? random_below(random, 5) : 0;
    if (how == 1) {
        contents.size = 0;
    } else if (how == 2) {
        contents.size = random_below(random, pages) * PAGE + random_below(random, PAGE / 2);
    } else if (how >= 3) {
        char *page = contents.data + random_below(random, pages) * PAGE;
        for (int i = 0; i < PAGE; i++)
            page[i] = (char)(how == 3 ? 0 : random_next(random));
    }
    if (how == 0)
        unlink(path.text);
    else
        scratch_write(path.text, buffer_bytes(&contents));
    buffer_free(&contents);
}

static void harm_database(Random *random)
{
    ever_harmed = true;
    memset(promises->confirmed, 0, sizeof promises->confirmed);
    if (old_copy.size > 0 && random_below(random, 5) == 0) {
        unlink(database_path(folder.text, DATABASE_NAME "-journal").text);
        scratch_write(database_path(folder.text, DATABASE_NAME).text, buffer_bytes(&old_copy));
    } else {
        spoil(random, DATABASE_NAME);
    }
}

/* Only straight after a check, when the database has everything: with both files harmed nothing can be promised. */
static void harm_backup(Random *random)
{
    for (int batch = 0; batch < BATCHES; batch++) {
        promises->confirmed[batch] |= promises->backed_up[batch];
        promises->backed_up[batch] = false;
    }
    spoil(random, BACKUP_NAME);
}

/* ---- The promise ---- */

static void check(int seed, int step)
{
    Database database;
    open_store(&database);
    if (database.connection == NULL)
        fail_test("seed %d, step %d: %s", seed, step, error.message);
    database_close(&database);
    for (int batch = 0; batch < BATCHES; batch++) {
        int present = runs_present(batch);
        bool promised = promises->backed_up[batch] || promises->confirmed[batch];
        if (present != BATCH && (promised || (present > 0 && !ever_harmed)))
            fail_test("seed %d, step %d: batch %d has %d of its runs", seed, step, batch, present);
    }
    assert_true(ever_harmed || !promises->called_damaged);
    assert_int_not_equal(access(database_path(folder.text, DRAFT_NAME).text, F_OK), 0);
}

/* Returns how many batches were backed up at the end. */
static int play_out(int seed)
{
    Random random = {(uint64_t)seed};
    folder = scratch_folder();
    *promises = (Promises){0};
    ever_harmed = false;
    buffer_free(&old_copy);
    for (int step = 0; step < STEPS; step++) {
        run_windows(&random, step);
        bool may_harm = step >= STEPS / 4; /* the first steps show that kills and full disks alone do no damage */
        if (may_harm && random_below(&random, 3) == 0)
            harm_database(&random);
        if (random_below(&random, 2) == 0) /* a check repairs, so some harm must be left for the windows to meet */
            continue;
        check(seed, step);
        if (old_copy.size == 0)
            old_copy = scratch_read(database_path(folder.text, DATABASE_NAME).text);
        if (may_harm && random_below(&random, 8) == 0)
            harm_backup(&random);
    }
    check(seed, STEPS);
    int backed_up = 0;
    for (int batch = 0; batch < BATCHES; batch++)
        backed_up += promises->backed_up[batch];
    return backed_up;
}

TEST(no_fact_that_was_confirmed_and_backed_up_is_ever_gone)
{
    int64_t seeds = USUAL_SEEDS, backed_up = 0;
    if (getenv("NOTHING_LOST_SEEDS") != NULL)
        assert_true(str_to_int(getenv("NOTHING_LOST_SEEDS"), &seeds));
    promises = mmap(NULL, sizeof *promises, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (int seed = 1; seed <= seeds; seed++)
        backed_up += play_out(seed);
    assert_true(backed_up > seeds * STEPS / 2); /* or the faults have left nothing to test */
    fact_set_free(&facts);
    buffer_free(&old_copy);
}

/* From no file and from a damaged one: a kill at every change of a file, up to the end of the backup. */
TEST(a_kill_at_any_moment_of_a_first_start_a_repair_or_a_backup_does_no_harm)
{
    promises = mmap(NULL, sizeof *promises, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    Buffer backup = {0};
    for (int repairing = 0; repairing <= 1; repairing++) {
        int changes = 0;
        for (int status = -1; status != 0; changes++) {
            folder = scratch_folder();
            *promises = (Promises){.backed_up[0] = repairing};
            ever_harmed = repairing;
            if (repairing) {
                scratch_write(database_path(folder.text, BACKUP_NAME).text, buffer_bytes(&backup));
                scratch_write(database_path(folder.text, DATABASE_NAME).text, bytes_of("garbage"));
            }
            if (fork() == 0) {
                Database database;
                faulty_disk_start(FAULT_KILL, changes);
                open_store(&database);
                add_batch(repairing, false);
                promises->confirmed[repairing] = database_save(&database, unsaved_at, BATCH, &error) == DATABASE_OK;
                _exit(!database_back_up(&database, &error));
            }
            assert_true(wait(&status) > 0 && (status == 0 || WIFSIGNALED(status)));
            check(repairing, changes);
        }
        assert_true(changes > 20);
        if (!repairing)
            backup = scratch_read(database_path(folder.text, BACKUP_NAME).text);
    }
    buffer_free(&backup);
    fact_set_free(&facts);
}
