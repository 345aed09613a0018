#include "arcade/replay/recording.h"

void recording_start(Recording *recording, Run *run, const RunSetup *setup)
{
    run_start(run, setup);
    recording->setup = run->setup;
    recording->input_count = 0;
    recording->player[0] = '\0';
    recording->run_id[0] = '\0';
    recording->speed = 100;
}

void recording_note(Recording *recording, const Run *run, Inputs inputs)
{
    if (run->ticks == recording->input_count || recording->input_count == RECORDING_TICKS_MAX)
        return;
    if (recording->setup.players > 1)
        recording->partner_inputs[recording->input_count] = inputs.of[1];
    recording->inputs[recording->input_count++] = inputs.of[0];
    if (recording->input_count % CHECKPOINT_TICKS == 0)
        recording->checkpoints[recording_checkpoint_count(recording) - 1] = (uint32_t)run_hash(run);
}

void recording_tick_all(Recording *recording, Run *run, Inputs inputs)
{
    run_tick_all(run, inputs);
    recording_note(recording, run, inputs);
}

Inputs recording_inputs(const Recording *recording, int32_t tick)
{
    Inputs inputs = {{recording->inputs[tick]}};
    if (recording->setup.players > 1)
        inputs.of[1] = recording->partner_inputs[tick];
    return inputs;
}

bool recording_play(const Recording *recording, Run *run, Error *error)
{
    run_start(run, &recording->setup);
    while (run->ticks < recording->input_count) {
        if (run_over(run))
            return fail(error, "the run diverges from the recording: it is %s at second %d, but the inputs go on",
                        outcome_names[run->status.outcome], run->ticks / TICKS_PER_SECOND);
        run_tick_all(run, recording_inputs(recording, run->ticks));
        if (run->ticks % CHECKPOINT_TICKS == 0 &&
            recording->checkpoints[run->ticks / CHECKPOINT_TICKS - 1] != (uint32_t)run_hash(run))
            return fail(error, "the run diverges from the recording: the state hash differs at second %d",
                        run->ticks / TICKS_PER_SECOND);
    }
    return true;
}
