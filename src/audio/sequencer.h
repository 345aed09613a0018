/* Plays a song round and round on voices of its own, and fades from one song to the next. A band does not go round
 * by itself: it plays where its conductor is. */
#pragma once

#include "audio/conductor.h"
#include "audio/song.h"

enum { MUSIC_VOICES_MAX = 24, CUE_SECONDS = 180 };

/* {0} is a silent sequencer. */
typedef struct {
    const Song *wanted, *playing; /* not owned */
    float wanted_danger, danger;
    double cue_seconds; /* left of the latest cue */
    float level;
    int pulse; /* the next to start */
    float seconds_to_pulse;
    Voice voices[MUSIC_VOICES_MAX];
    Patch patches[MUSIC_VOICES_MAX];     /* each voice's part's, held for as long as its note */
    uint32_t note_ids[MUSIC_VOICES_MAX]; /* of the cued note that each voice plays, or 0 */
    Conductor conductor;
} Sequencer;

/* Asks for a song, or with NULL for silence, for the next CUE_SECONDS. A song keeps its place through a silence.
 * `danger` is from 0 to 1. */
void sequencer_cue(Sequencer *sequencer, const Song *song, float danger);

/* Fills a block of {0} from a sequencer that is not silent. `volume` is from 0 to 1. */
void sequencer_render(Sequencer *sequencer, Block *block, float volume, int sample_rate);

static inline bool sequencer_silent(const Sequencer *sequencer, float volume)
{
    return sequencer->level == 0 && (sequencer->cue_seconds <= 0 || volume == 0);
}
