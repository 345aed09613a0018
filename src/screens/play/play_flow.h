/* The life of a run on the screens: starting, pausing, resuming, ending and leaving it. Each step changes the model
 * (session/current_run.h, session/run_saving.h) and then shows the screen that follows. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/current_cup.h"
#include "session/open_replay.h"
#include "session/run_saving.h"

typedef enum {
    PLAY_READY,    /* for the press that starts the run */
    PLAY_COUNTING, /* down, after a pause */
    PLAY_RUNNING,
    PLAY_STILL, /* shown for a screenshot: it never advances */
} PlayPhase;

PlayPhase play_phase(void);

/* Ends the waiting or the countdown. */
void play_go(void);

/* Starts the chosen level of an action game, or goes on with the run that is waiting there. Starting any run sets
 * the one before aside, to wait. */
void play_start_level(void);

void play_start_run(const RunSetup *setup);

/* Where a trial leads back to. */
typedef struct {
    const char *name; /* of a string, for the button */
    void (*go)(void);
} PlayExit;

/* Starts a run of a stage that is being edited or has been sent. Its score is filed under no level, and leaving it
 * takes the exit. `rival` may be NULL. */
void play_start_trial(const RunSetup *setup, const Replay *rival, PlayExit exit);
bool play_is_trial(void);

/* Starts a turn of the Cup. Its run is never saved. */
void play_start_turn(const RunSetup *setup, CupTurn turn);

/* Starts a stage of the Tour, with the id that makes it count there, under a banner with the title. */
void play_start_tour_stage(const RunSetup *setup, const char *id, const char *title);

/* Starts the seed and the level of the open replay, against it. */
void play_race_open_replay(void);

/* Ends the run and starts again. A level gets a new seed. A Daily or a race stays as it was. */
void play_retry(void);

/* Shows, paused, the player's latest waiting run that passes the filter. Returns whether there was one. */
bool play_resume_waiting(RunFilter filter);

void play_show_still(const Recording *recording);

/* Advances one tick, and saves the result if that ends the run. */
void play_tick_all(Inputs inputs);

static inline void play_tick(Input input)
{
    play_tick_all((Inputs){{input}});
}

/* In percent: the setting's, less a handicap. It is 0 once the time of a Cup's turn is up. */
int32_t play_speed(void);

/* Stops the run if it is being played, and saves it as it stands. */
void play_pause(void);

/* Goes on from the pause, after a short countdown. A pair that lacks a device is asked to join first. */
void play_resume(void);

/* Sets the run aside, to wait for its player, and shows another screen. */
void play_finish_later(ScreenId next);

/* Ends the run, and leaves for where it was chosen: the map, the Daily, the Tour or home. */
void play_leave(void);
const char *play_leave_text(void);

/* The `pack_edited` of a run's screens: a level that is being played starts again as it now is. */
void play_follow_edit(bool level_remains);

/* The `refresh` of the pause: another window may play the same run on, or end it. */
void play_follow_other_windows(void);

/* "Turret · Level 3", and then `state` unless that is NULL. */
Label play_place(const char *state);
