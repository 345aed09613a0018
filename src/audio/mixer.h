/* The mixer: a fixed pool of voices, the reverb, and a limiter that keeps their sum in range. */
#pragma once

#include "audio/reverb.h"

enum {
    NOTES_HEARD_MAX = 40,
    VOICES_MAX = NOTES_HEARD_MAX + 16, /* the spare ones let stolen notes fade out */
};

/* {0} is a silent mixer. */
typedef struct {
    Voice voices[VOICES_MAX];
    Reverb reverb;
    float reduction; /* the part of the level that the limiter is taking away */
} Mixer;

/* Starts a note with the next block. When too many sound, it takes the place of the one that will be missed least.
 */
void mixer_start(Mixer *mixer, const Patch *patch, Note note);

/* Fades out every note and echo. */
void mixer_fade(Mixer *mixer);

/* Adds its voices to `block`, and gives the whole as pairs of left and right samples, each above -1 and below 1. */
void mixer_render(Mixer *mixer, Block *block, float samples[2 * BLOCK_FRAMES], int sample_rate);

bool mixer_silent(const Mixer *mixer);
