/* A song of music, as read from assets/music/. docs/sound.md describes the format.
 *
 * Reading writes out every repeat and every chord, so that playing is a walk along a table. */
#pragma once

#include "audio/voice.h"
#include "base/error.h"

enum {
    PARTS_MAX = 10,
    BARS_MAX = 48,
    BAR_PULSES = 48, /* divides into sixteenths and into triplets */
    CHORD_NOTES_MAX = 3,
};

/* What a part starts on one pulse. {0} is nothing. */
typedef struct {
    int16_t pulses; /* its written length */
    bool soft;
    bool of_chord; /* it was written as degrees */
    uint8_t note_count;
    int8_t semitones[CHORD_NOTES_MAX]; /* from the patch's pitch */
} Stroke;

/* One instrument and all that it plays. The key tables in song.c give each field's meaning. */
typedef struct {
    char name[16];
    Patch patch;
    Fixed enters, sustain;
    Stroke strokes[BARS_MAX * BAR_PULSES];
} Part;

typedef struct {
    int32_t tempo, beats;
    Fixed volume;
    int32_t band; /* a run gives it its tempo, its chords, and the notes of its first part */
    int bar_count, part_count;
    Part parts[PARTS_MAX];
} Song;

/* After a failure the song has no bars. It keeps nothing on the heap. */
bool song_read(Song *song, const char *file, Bytes bytes, Error *error);

/* Where a degree of a band's chord lies over another chord, in semitones from the patch's pitch. A band is written
 * over C major. `root` is in semitones from A4, in any octave. */
int song_degree_over(int semitones, int root, bool minor);

static inline float song_bar_seconds(const Song *song)
{
    return 60 * (float)song->beats / (float)song->tempo;
}
