/* A run as it is played: its setup, every input, and a state hash every few seconds. Recording never allocates. */
#pragma once

#include "arcade/run/run.h"
#include "arcade/save/fact.h"

enum {
    RECORDING_TICKS_MAX = RUN_TICKS_DEFAULT,
    CHECKPOINT_SECONDS = 5,
    CHECKPOINT_TICKS = CHECKPOINT_SECONDS * TICKS_PER_SECOND,
};

/* Some 1.8 MB: keep it off the stack. */
typedef struct {
    RunSetup setup;
    char player[PLAYER_NAME_MAX]; /* may be empty. Like the speed, it is only what the file says */
    char run_id[FACT_ID_MAX];     /* of the run's fact on the device that played it; may be empty */
    int32_t speed;                /* the lowest game speed that it was played at, in percent */
    int32_t input_count;
    Input inputs[RECORDING_TICKS_MAX];
    Input partner_inputs[RECORDING_TICKS_MAX];                    /* used only if the setup has two players */
    uint32_t checkpoints[RECORDING_TICKS_MAX / CHECKPOINT_TICKS]; /* the first is after CHECKPOINT_TICKS ticks */
} Recording;

/* Starts a run, and an empty recording of it. */
void recording_start(Recording *recording, Run *run, const RunSetup *setup);

/* Notes the inputs of the tick that `run` has just played. */
void recording_note(Recording *recording, const Run *run, Inputs inputs);

/* Plays one tick and notes it. Once the recording is full, the run goes on unrecorded. */
void recording_tick_all(Recording *recording, Run *run, Inputs inputs);

/* The same, with only the first player's input. */
static inline void recording_tick(Recording *recording, Run *run, Input input)
{
    recording_tick_all(recording, run, (Inputs){{input}});
}

/* What the players did in a tick, counted from 0. */
Inputs recording_inputs(const Recording *recording, int32_t tick);

static inline int recording_checkpoint_count(const Recording *recording)
{
    return recording->input_count / CHECKPOINT_TICKS;
}

/* Plays the inputs again into `run`. Fails, saying at which second, if a state hash is not the one recorded. */
bool recording_play(const Recording *recording, Run *run, Error *error);
