#include "audio/conductor.h"

#include <math.h>
#include <string.h>

/* A stalled run makes up five ticks and drops the rest of the time (arcade/run/clock.h), so the song does too. */
static const double STALL_SECONDS = 0.085;

/* A smaller error is mostly the host's jitter, and only this share of it is put right at a cue. */
static const double JITTER_SECONDS = 0.008, CORRECTION = 0.25;

static const double SEEK_EIGHTHS = 1.5;
static const double LATE_STROKE_SECONDS = 0.04; /* the band leaves out what it could only play later than this */

static void note_started(Conductor *conductor, uint32_t id)
{
    conductor->started[conductor->next_started] = id;
    conductor->next_started = (conductor->next_started + 1) % STARTED_NOTES_MAX;
}

/* What lies behind the new place is not heard, and what lies ahead is heard again. */
static void seek(Conductor *conductor)
{
    conductor->band_eighth = conductor->eighth;
    memset(conductor->started, 0, sizeof conductor->started);
    for (int i = 0; i < conductor->cue.note_count; i++) {
        if (conductor->cue.notes[i].eighth < conductor->eighth)
            note_started(conductor, conductor->cue.notes[i].id);
    }
}

void conductor_follow(Conductor *conductor, const SongCue *cue, double lead_seconds)
{
    double rate = cue->eighths_a_second, old_rate = conductor->cue.eighths_a_second;
    if (cue->steady_ms == conductor->cue.steady_ms && rate == old_rate)
        return; /* the same frame's, sent again after an event */
    double target = cue->eighth + rate * lead_seconds, error = target - conductor->eighth;
    bool has_jumped =
        fabsf(cue->eighth - conductor->cue.eighth) > SEEK_EIGHTHS || cue->eighth < conductor->cue.eighth;
    conductor->cue = *cue;
    conductor->eighth += fabs(error) < JITTER_SECONDS * rate ? CORRECTION * error : error;
    conductor->last_eighth = target + rate * STALL_SECONDS;
    if (has_jumped)
        seek(conductor);
    double late_eighths = old_rate > 0 ? rate * LATE_STROKE_SECONDS : 0;
    conductor->band_eighth = fmax(conductor->band_eighth, conductor->eighth - late_eighths);
}

void conductor_wait(Conductor *conductor)
{
    conductor->cue.eighths_a_second = 0;
}

Eighths conductor_advance(Conductor *conductor, double seconds)
{
    Eighths due = {conductor->band_eighth, conductor->band_eighth};
    if (conductor->cue.eighths_a_second == 0)
        return due;
    conductor->eighth = fmin(conductor->eighth + conductor->cue.eighths_a_second * seconds, conductor->last_eighth);
    due.to = conductor->band_eighth = fmax(conductor->band_eighth, conductor->eighth);
    return due;
}

bool conductor_starts_note(Conductor *conductor, const CuedNote *note)
{
    for (int i = 0; i < STARTED_NOTES_MAX; i++) {
        if (conductor->started[i] != note->id)
            continue;
        if (note->gain == 0)
            conductor->started[i] = 0;
        return false;
    }
    if (note->gain == 0 || conductor->cue.eighths_a_second == 0 || note->eighth >= conductor->eighth)
        return false;
    note_started(conductor, note->id);
    return true;
}

CuedChord conductor_chord(const Conductor *conductor, double eighth)
{
    return conductor->cue
        .chords[int_clamp((int)(floor(eighth) - floorf(conductor->cue.eighth)), 0, CUED_CHORDS - 1)];
}
