/* How a run leads the music, in a stage that is a song. In every frame it says where the song stands, which chords
 * come next, and which notes of the tune are to sound. A cue is whole, so a lost one costs nothing, and a pause, a
 * seek or a slower speed needs no command of its own. Places in the song are counted in eighth notes. */
#pragma once

#include "base/common.h"

enum { CUED_CHORDS = 4, CUED_NOTES_MAX = 12 };

typedef struct {
    int8_t root; /* semitones from A4 */
    bool minor;
} CuedChord;

/* It starts once, at its place or as soon after as it is known. */
typedef struct {
    uint32_t id; /* not 0 */
    float eighth;
    float held_eighths; /* beyond the usual length */
    float gain;         /* 0 cuts it short, after which it may start again */
    float semitones;    /* from A4 */
} CuedNote;

typedef struct SongCue {
    double steady_ms; /* the moment that it speaks of, on the clock of the frames */
    float eighth;
    float eighths_a_second;        /* 0 while the song waits */
    CuedChord chords[CUED_CHORDS]; /* of the eighth that has begun, and of those after it */
    int32_t note_count;
    CuedNote notes[CUED_NOTES_MAX];
} SongCue;
