/* Runs that were left unfinished, and wait for their player. Each is the file `suspended-RUN`, whose lines are the
 * run's code, its pack, its rival's code if it has one, and its summary (which format 1 lacks). */
#pragma once

#include "session/open_replay.h"
#include "session/run_summary.h"

typedef struct {
    const Fact *file;
    const char *run_id;
    RunSummary summary;
} WaitingRun;

/* The current player's, the latest first. They last until the facts change. */
int waiting_runs_count(void);
const WaitingRun *waiting_run_at(int index);

/* The latest of them in a game, or NULL. `pack` and `level` may be NULL for any. */
const WaitingRun *waiting_run_find(const char *game, const char *pack, const char *level);

Label waiting_run_file_id(const char *run_id);

/* Adds the text of a run's file. `rival` may be NULL. False if the run has outlasted its recording. */
bool waiting_run_write(const Recording *recording, const Run *run, const RunFact *table, const Replay *rival,
                       Buffer *out);

/* Too large for the stack. */
typedef struct {
    Replay own, rival;
    bool racing;
    Label pack;
} WaitingRunContents;

/* Reads and verifies a file's text. False too if its run is over. */
bool waiting_run_read(WaitingRunContents *run, const char *text);

void waiting_runs_free(void);
