#include "arcade/replay/recording.h"

void recording_start(Recording *recording, Run *run, const RunSetup *setup)
{
    run_start(run, setup);
    recording->setup = run->setup;
    recording->input_count = 0;
    recording->player[0] = '\0';
    recording->speed = 100;
}

void recording_note(Recording *recording, const Run *run, Input input)
{
    if (run->ticks == recording->input_count || recording->input_count == RECORDING_TICKS_MAX)
        return;
    recording->inputs[recording->input_count++] = input;
    if (recording->input_count % CHECKPOINT_TICKS == 0)
        recording->checkpoints[recording_checkpoint_count(recording) - 1] = (uint32_t)run_hash(run);
}

void recording_tick(Recording *recording, Run *run, Input input)
{
    run_tick(run, input);
    recording_note(recording, run, input);
}

bool recording_play(const Recording *recording, Run *run, Error *error)
{
    run_start(run, &recording->setup);
    while (run->ticks < recording->input_count) {
        if (run_over(run))
            return fail(error, "the run diverges from the recording: it is %s at second %d, but the inputs go on",
                        outcome_names[run->status.outcome], run->ticks / TICKS_PER_SECOND);
        run_tick(run, recording->inputs[run->ticks]);
        if (run->ticks % CHECKPOINT_TICKS == 0 &&
            recording->checkpoints[run->ticks / CHECKPOINT_TICKS - 1] != (uint32_t)run_hash(run))
            return fail(error, "the run diverges from the recording: the state hash differs at second %d",
                        run->ticks / TICKS_PER_SECOND);
    }
    return true;
}
