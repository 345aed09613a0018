/* The synthesiser: one note, as an oscillator through filters and an envelope. It knows nothing of who plays it.
 *
 * Pitch, cutoff and loudness are worked out once a block, so a sample costs only a few multiplications. */
#pragma once

#include "base/fixed.h"

enum { BLOCK_FRAMES = 32 };

typedef enum { WAVE_SINE, WAVE_TRIANGLE, WAVE_SQUARE, WAVE_SAW, WAVE_NOISE, WAVE_BELL, WAVE_COUNT } Wave;

/* What a note sounds like. The key table in sound.c gives each field's unit and meaning. */
typedef struct {
    int32_t wave;
    Fixed volume, attack, hold, decay;
    Fixed pitch, slide, slide_time, vibrato, vibrato_rate;
    Fixed overtone, brightness;
    Fixed cutoff, sweep, resonance, low_cut;
    Fixed pan, reverb;
} Patch;

/* How one note differs from its patch. */
typedef struct {
    float semitones, gain, pan;
    uint32_t noise_seed;
} Note;

/* The sum of the voices over one block. */
typedef struct {
    float left[BLOCK_FRAMES], right[BLOCK_FRAMES];
    float reverb[BLOCK_FRAMES]; /* what they send to the reverb */
} Block;

/* {0} is a free voice. */
typedef struct {
    const Patch *patch; /* not owned; NULL once the note has ended */
    float semitones, gain, left_gain, right_gain;
    float seconds, level;
    bool fading;
    float fade; /* falls from 1 to 0 while fading */
    float phase, overtone_phase;
    uint32_t noise;
    float band, low, rumble; /* the filters' memory */
} Voice;

static inline float sound_number(Fixed value)
{
    return (float)value / FIXED_ONE;
}

void voice_start(Voice *voice, const Patch *patch, Note note);

/* Ends the note within a few milliseconds: cutting it off would click. */
void voice_fade(Voice *voice);

/* How much of the note is left to hear, for choosing the one that will be missed least. */
float voice_weight(const Voice *voice);

/* Adds the next block of a voice that is not free. */
void voice_render(Voice *voice, Block *block, int sample_rate);
