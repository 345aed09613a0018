/* Reads a grid as music, an eighth note at a time. The rules, the editor's sounds and the checks of the songs all
 * get their notes here. */
#pragma once

#include "games/catcher/catcher.h"
#include "games/catcher/concert/legend.h"

typedef struct {
    GridCursor cursor;
    int32_t eighth, rested; /* `rested` is how much of its measure a `clear` row has waited */
    int32_t measure_eighths;
    TuneChord chord;
    bool has_chords; /* the grid has named one, so the usual round is over */
    TuneTempo tempo;
    TunePath path;
} TuneReader;

typedef struct {
    const GridRow *row; /* NULL in a rest before a `clear` row, and past the end */
    bool is_first;      /* of its row's repeats */
    bool begins_rest;
    int32_t length_ticks;
    TuneChord chord;
    TunePath path;
    TuneNote notes[CATCHER_SIDES]; /* for a ball on each side. Of two at once, the left one plays a harmony */
} TuneStep;

TuneReader tune_start(const CatcherLevel *level, const Grid *grid);

TuneStep tune_next(TuneReader *reader, const Grid *grid);

/* How many eighths the grid lasts, with its rests. */
int32_t tune_length(const CatcherLevel *level, const Grid *grid);

int32_t tune_eighth_ticks(TuneTempo tempo);

/* Six in a waltz, and otherwise eight. */
int32_t tune_measure_eighths(const CatcherLevel *level);

/* Semitones from A4, in the level's key. */
int32_t tune_pitch(const CatcherLevel *level, TuneNote note);
int32_t tune_root_pitch(const CatcherLevel *level, TuneChord chord);

bool tune_is_minor(TuneChord chord);
bool tune_in_chord(TuneNote note, TuneChord chord);
