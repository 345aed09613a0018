/* Saving the current run: as a result with its stars when it ends, or suspended when it is left unfinished, and
 * resuming a suspended one. */
#pragma once

#include "arcade/run/pack.h"

/* Saves the result and the replay. This is where a run's stars are awarded, as run_stars gives them. */
void run_saving_finish(void);

/* The player is leaving before the end. An endless run's score still counts, and so does a Daily's attempt. */
void run_saving_abandon(void);

/* Saves the run as it stands, to be resumed. */
void run_saving_suspend(void);

/* The same, when something else takes the screen. The run is then no longer live. */
void run_saving_set_aside(void);

/* Which suspended runs will do. NULL allows any. */
typedef struct {
    const char *game, *level, *seed;
    const Pack *pack;  /* a Daily is in no pack, and passes this, */
    bool only_in_pack; /* unless this is set */
} RunFilter;

/* Makes the player's latest suspended run that passes the filter the current one. Returns whether there was one. */
bool run_saving_resume(RunFilter filter);
