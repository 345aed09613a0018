/* A run with its picture and sound: each tick's events go to the game's view, and frames fall between ticks. */
#pragma once

#include "arcade/run/clock.h"
#include "arcade/run/run.h"
#include "engine/game.h"

/* Effects are shared, so one stage is live at a time. */
typedef struct {
    const Game *game;
    Run run;
    GameState before;
    Clock clock;
    int32_t age_ticks;   /* runs on after the run has ended, so that its last effects play out */
    int32_t shown_score; /* counts up to the real one */
    GameState held;      /* shown after a heavy hit, while the run goes on behind it */
    int held_ticks;
} Stage;

void stage_start(Stage *stage, const Game *game, const RunSetup *setup);
void stage_tick(Stage *stage, Input input);

/* A tick with no sound and no effects. */
void stage_tick_quietly(Stage *stage, Input input);

/* After the run has jumped: clears the effects and shows it as it now stands. */
void stage_settle(Stage *stage);

Scene stage_scene(const Stage *stage);

/* Draws the game with its field at `field`, and its backdrop over all that is visible. `ghost` may be NULL. */
void stage_draw(const Stage *stage, const Stage *ghost, Rect field);
