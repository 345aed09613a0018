/* How a run's score grew, kept in a fixed space however long the run lasts. */
#pragma once

#include "arcade/save/fact.h"

enum { CURVE_POINTS = 20, CURVE_SAMPLES = 128 };

/* Start from {0}. When the samples run out, every other one is dropped and the step doubles. */
typedef struct {
    int32_t samples[CURVE_SAMPLES];
    int count, doublings;
} CurveRecorder;

/* Call after every tick. */
void curve_record(CurveRecorder *recorder, int32_t ticks, int32_t score);

/* Writes the run's `curve` from its ticks and final score. */
void curve_write(const CurveRecorder *recorder, RunFact *run);

/* The score at the end of each twentieth of the run. What the text lacks reads as the final score. */
void curve_read(const RunFact *run, int32_t points[CURVE_POINTS]);
