/* A Catcher stage's melody, written out for the checks of the songs and for their piano roll. */
#pragma once

#include "arcade/run/level.h"
#include "games/catcher/concert/tune.h"

enum { TUNE_EIGHTHS_MAX = 512, TUNE_REST = -1 };

typedef struct {
    int length, measure_eighths;
    int notes[TUNE_EIGHTHS_MAX]; /* the TuneNote that starts on each eighth, or TUNE_REST */
    bool held[TUNE_EIGHTHS_MAX]; /* a comet sounds through it */
    TuneChord chords[TUNE_EIGHTHS_MAX];
} Tune;

Tune tune_of(const Level *level);
