/* The run being played, which the play, pause and results screens share. */
#pragma once

#include "arcade/controls.h"
#include "arcade/curve.h"
#include "screens/stage.h"

typedef struct {
    Stage stage;
    Controls controls;
    CurveRecorder curve;
    float countdown_seconds; /* until play goes on after a pause */
    bool waiting;            /* for the press that starts it */
    bool still;              /* shown for a screenshot: it never advances */

    bool saved;
    Fact result;
    bool had_best;
    RunFact old_best; /* the level's best run before this one */
} Play;

extern Play play;

/* Starts the session's level, on the play screen or the Words screen. */
void play_start(void);

void play_show_still(const RunSetup *setup, const Input *inputs, int32_t input_count);

/* Advances one tick, and saves the result if that ends the run. */
void play_tick(Input input);

/* Goes on after a short countdown. */
void play_resume(void);

/* The player is leaving before the end. An endless run's score still counts. */
void play_abandon(void);

/* Where the field is on the screen. */
Rect play_field(void);

/* Draws the game and its HUD. */
void play_draw_scene(void);

/* "Turret · Level 3", and then `state` if there is one. */
Label play_place(const char *state);
