/* Keeps a song's place in step with a run's cues. Between cues it counts on by the audio's own clock, and it is
 * ahead of them by the time that mixed sound takes to be heard. */
#pragma once

#include "audio/song_cue.h"

enum { STARTED_NOTES_MAX = 2 * CUED_NOTES_MAX };

/* {0} waits at the start. */
typedef struct {
    SongCue cue;
    double eighth;                       /* of the next block to be mixed */
    double last_eighth;                  /* it goes no further without another cue */
    double band_eighth;                  /* the band has played all that comes before this */
    uint32_t started[STARTED_NOTES_MAX]; /* a ring of notes' ids */
    int next_started;
} Conductor;

/* `lead_seconds` is how long after the cue's moment the next block will be heard. */
void conductor_follow(Conductor *conductor, const SongCue *cue, double lead_seconds);

/* Stands still until the next cue. */
void conductor_wait(Conductor *conductor);

/* A stretch of the song, without its end. */
typedef struct {
    double from, to;
} Eighths;

/* Goes on by one block, and returns the stretch whose strokes the band should start with it. */
Eighths conductor_advance(Conductor *conductor, double seconds);

/* Whether one of the cue's notes should start now. It says so once. */
bool conductor_starts_note(Conductor *conductor, const CuedNote *note);

CuedChord conductor_chord(const Conductor *conductor, double eighth);
