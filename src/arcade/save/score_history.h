/* How a run's score grew, kept in a fixed space however long the run lasts. */
#pragma once

#include "arcade/save/fact.h"

enum { SCORE_HISTORY_POINTS = 20, SCORE_HISTORY_SAMPLES = 128 };

/* Start from {0}. When the samples run out, every other one is dropped and the step doubles. */
typedef struct {
    int32_t samples[SCORE_HISTORY_SAMPLES];
    int count, doublings;
} ScoreHistory;

/* Call after every tick. */
void score_history_record(ScoreHistory *recorder, int32_t ticks, int32_t score);

/* Writes the run's `curve` from its ticks and final score. */
void score_history_write(const ScoreHistory *recorder, RunFact *run);

/* The score at the end of each twentieth of the run. What the text lacks reads as the final score. */
void score_history_read(const RunFact *run, int32_t points[SCORE_HISTORY_POINTS]);
