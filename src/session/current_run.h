/* The run being played, which the play, pause and results screens share. */
#pragma once

#include "arcade/replay/recording.h"
#include "arcade/run/input_mapper.h"
#include "arcade/save/score_history.h"
#include "session/run_origin.h"
#include "session/run_view.h"

/* A recording that has been verified. */
typedef struct {
    Recording recording;
    Run result;
} Replay;

typedef struct {
    RunView view;
    RunOrigin origin;
    InputMapper mapper;
    ScoreHistory history;
    float countdown_seconds; /* until play goes on after a pause */
    bool waiting;            /* for the press that starts it */
    bool still;              /* shown for a screenshot: it never advances */
    bool live;               /* begun, and neither saved nor abandoned */
    Label id;                /* of its fact, and of its suspension until then */

    Fact result;
    bool had_best;
    RunFact old_best; /* the player's best run here before this one */

    bool racing;
    RunView ghost; /* the rival's run, tick for tick beside this one */
    Replay rival;
    Recording recording;
} Play;

extern Play play;

/* The replay that was last opened, to watch, share or race. */
extern Replay opened;

/* Starts the session's level, on the play screen or the Words screen. */
void play_start(void);

/* Starts a run on the play screen. */
void play_setup_run(const RunSetup *setup);

/* Starts the seed and the level of a replay, against it. */
void play_race(const Replay *rival);

/* A level gets a new seed. A Daily or a race stays as it was. */
void play_retry(void);

/* Sets a run up without showing it. play_catch_up then plays a recording's inputs into it, unseen and unheard. */
void play_begin(const RunSetup *setup);
void play_catch_up(const Recording *recording);

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count);

/* Advances one tick, and saves the result if that ends the run. */
void play_tick(Input input);

/* Stops the run if it is being played, and saves it as it stands. */
void play_pause(void);

/* Leaves the run for where it was chosen: the map, the Daily or home. */
void play_leave(void);
const char *play_leave_text(void);

/* Goes on after a short countdown. */
void play_resume(void);

/* Where the field is on the screen. */
Rect play_field(void);

/* Draws the game and its HUD. */
void play_draw_scene(void);

/* "Turret · Level 3", and then `state` if there is one. */
Label play_place(const char *state);
