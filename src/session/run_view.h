/* A run with its picture and sound: each tick's events go to the game's view, and frames fall between ticks. */
#pragma once

#include "arcade/run/clock.h"
#include "arcade/run/run.h"
#include "engine/game.h"

/* Effects are shared, so one view is live at a time. */
typedef struct {
    const Game *game;
    Run run;
    GameState before;
    Clock clock;
    int32_t age_ticks;   /* runs on after the run has ended, so that its last effects play out */
    int32_t shown_score; /* counts up to the real one */
    GameState held;      /* shown after a heavy hit, while the run goes on behind it */
    int held_ticks;
} RunView;

void run_view_start(RunView *view, const Game *game, const RunSetup *setup);
void run_view_tick(RunView *view, Inputs inputs);

/* A tick with no sound and no effects. */
void run_view_tick_quietly(RunView *view, Inputs inputs);

/* After the run has jumped: clears the effects and shows it as it now stands. */
void run_view_settle(RunView *view);

/* Whether it is a stage whose music follows its ticks, and whose presses are timed. */
static inline bool run_view_is_song(const RunView *view)
{
    return view->game->cue_song != NULL && run_setup_grid(&view->run.setup) != NULL;
}

/* How much time its clock has counted beyond the ticks that were played, in ticks. */
static inline double run_view_ticks_owed(const RunView *view)
{
    return view->clock.late_ticks + view->clock.owed_ticks;
}

Scene run_view_scene(const RunView *view);

/* Draws the game with its field at `field`, and its backdrop over all that is visible. `ghost` may be NULL. */
void run_view_draw(const RunView *view, const RunView *ghost, Rect field);

/* The same with no ghost, and the field as large as fits in the middle of `room`. */
void run_view_draw_fitted(const RunView *view, Rect room);
