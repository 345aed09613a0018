/* Saving the current run: as a result with its stars when it ends, or as a waiting run when it is left unfinished,
 * and resuming a waiting one. A run has one id throughout, so it has one record whichever windows play it. */
#pragma once

#include "arcade/run/run.h"
#include "session/waiting_runs.h"

/* Saves the result and the replay. This is where a run's stars are awarded, as run_stars gives them. */
void run_saving_finish(void);

/* The player has chosen to end the run early. An endless run's score still counts, and so does a Daily's attempt.
 * A Tour's stage is lost. */
void run_saving_abandon(void);

/* Saves the run as it stands, as a waiting run. One that has outlasted its recording can't be, so its score is
 * recorded instead, and again each time. */
void run_saving_suspend(void);

/* The same, when something else takes the screen. The run is then no longer live. */
void run_saving_set_aside(void);

/* Whether a new run of that setup would be the player's one attempt at today's Daily. */
bool run_saving_would_spend_daily(const RunSetup *setup);

/* Which waiting runs will do. NULL allows any. */
typedef struct {
    const char *id, *game, *level, *seed;
    const char *pack;
    bool only_in_pack;          /* without this, a Daily passes whatever `pack` is */
    const RunSetup *options_of; /* whose options and number of players the run must have */
} RunFilter;

/* Makes the player's latest waiting run that passes the filter the current one. Returns whether there was one. */
bool run_saving_resume(RunFilter filter);

/* The run that it would try first, or NULL. */
const WaitingRun *run_saving_first_waiting(RunFilter filter);

typedef enum { ELSEWHERE_NOTHING, ELSEWHERE_PLAYED_ON, ELSEWHERE_ENDED } Elsewhere;

/* While the run is paused: catches up with what another window has done to it. */
Elsewhere run_saving_follow_other_windows(void);

/* The score of a run of the player's that was left after outlasting its recording. It is given once. */
bool run_saving_take_overlong(int64_t *score);
