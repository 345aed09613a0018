/* The run being played, which the play, pause and results screens show. It is saved by session/run_saving.h, and
 * started and left by screens/play/play_flow.h. */
#pragma once

#include "arcade/save/score_history.h"
#include "session/open_replay.h"
#include "session/run_origin.h"
#include "session/run_view.h"

typedef struct {
    RunView view;
    RunOrigin origin;
    Label id;                    /* of its fact, and of its suspension until then */
    bool live;                   /* begun, and neither saved nor left */
    char starter[PLAYER_ID_MAX]; /* the player who began it */
    Recording recording;
    ScoreHistory history;

    Fact result; /* once it is saved */
    bool had_best;
    RunFact old_best; /* the player's best run here before this one */

    bool is_trial; /* see RunBeginning */
    bool racing;
    Replay rival;
    RunView ghost; /* the rival's run, tick for tick beside this one */
} CurrentRun;

const CurrentRun *current_run(void);

typedef struct {
    const RunSetup *setup;
    const Replay *rival; /* to race, or NULL */
    const char *id;      /* NULL for a new run */
    const char *starter; /* NULL for the current player */
    bool daily_counts;   /* if it is a Daily: it is the attempt that counts, not practice */
    bool is_trial;       /* it counts as no level, whichever it matches */
} RunBeginning;

/* Replaces the run, unsaved, with a new one, and selects its game and level. `setup` and `rival` may point into the
 * run that is replaced. */
void current_run_begin(RunBeginning beginning);

/* Plays a recording's inputs into a run that has just begun, unseen and unheard. */
void current_run_catch_up(const Recording *recording);

/* Shows the moment that a recording's inputs reach in a run that has just begun. The run is never saved. */
void current_run_show_moment(const Recording *recording);

/* How many ticks to play for a frame that comes `seconds` after the last, at a game speed in percent. The run's own
 * pace is applied on top. */
int current_run_ticks_due(double seconds, int32_t speed);

void current_run_tick(Inputs inputs);

/* Whether it has outlasted its recording, and so can be neither resumed nor replayed. */
bool current_run_is_overlong(void);

/* Clears the effects that another run has left. */
void current_run_settle_view(void);

/* It is no longer live. `result` is the fact that it was saved as, or NULL. */
void current_run_close(const Fact *result);
