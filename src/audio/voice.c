#include "audio/voice.h"

#include <math.h>

#define HALF_TURN 3.14159265F
#define FADE_SECONDS 0.008F
#define HIGHEST_STEP 0.45F /* cycles a sample; from 0.5 a tone folds back down and a filter blows up */

/* The fraction of a cycle, from 0 to 1. */
static float wrap(float phase)
{
    return phase - floorf(phase);
}

static float triangle(float phase)
{
    return 1 - 4 * fabsf(wrap(phase + 0.25F) - 0.5F);
}

/* A polynomial that rounds the triangle off, to within 0.0001 of the sine. */
static float sine(float phase)
{
    float x = triangle(phase);
    return x * (1.5703200F + x * x * (-0.6421132F + x * x * 0.0718609F));
}

/* The jump is spread over the samples either side of it (PolyBLEP): a bare one aliases into a harsh whine. */
static float saw(float phase, float step)
{
    float after = phase < step ? 1 - phase / step : 0;
    float before = phase > 1 - step ? 1 - (1 - phase) / step : 0;
    return 2 * phase - 1 + after * after - before * before;
}

static float noise(Voice *voice)
{
    voice->noise = voice->noise * 1664525U + 1013904223U;
    return (float)(int32_t)voice->noise / (float)INT32_MAX;
}

/* One sine bends the phase of another. The bend dies with the note, as a struck thing's overtones do. */
static void ring_bell(Voice *voice, float *samples, float step)
{
    float bend = sound_number(voice->patch->brightness) * voice->level / (2 * HALF_TURN);
    float overtone_step = step * sound_number(voice->patch->overtone), overtone_phase = voice->overtone_phase;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = sine(samples[i] + bend * sine(overtone_phase + overtone_step * (float)(i + 1)));
    voice->overtone_phase = wrap(overtone_phase + overtone_step * BLOCK_FRAMES);
}

/* Each sample starts as its phase. None waits for the one before, so the processor works on several at once. */
static void oscillate(Voice *voice, float *samples, float step)
{
    float phase = voice->phase;
    for (int i = 0; i < BLOCK_FRAMES; i++)
        samples[i] = wrap(phase + step * (float)(i + 1));
    voice->phase = samples[BLOCK_FRAMES - 1];
    int32_t wave = voice->patch->wave;
    if (wave == WAVE_BELL) {
        ring_bell(voice, samples, step);
        return;
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        switch (wave) {
        case WAVE_TRIANGLE: samples[i] = triangle(samples[i]); break;
        case WAVE_SQUARE: samples[i] = saw(wrap(samples[i] + 0.5F), step) - saw(samples[i], step); break;
        case WAVE_SAW: samples[i] = saw(samples[i], step); break;
        case WAVE_NOISE: samples[i] = noise(voice); break;
        default: samples[i] = sine(samples[i]);
        }
    }
}

static float length_seconds(const Patch *patch)
{
    return sound_number(patch->attack + patch->hold + patch->decay);
}

/* From 0 to 1 over a span, quickly at first. */
static float ease(float seconds, float span_seconds)
{
    float left = fmaxf(1 - seconds / span_seconds, 0);
    return 1 - left * left;
}

/* The decay is a cube: close to a natural one, but it reaches silence. */
static float envelope(const Patch *patch, float seconds)
{
    if (seconds < sound_number(patch->attack))
        return seconds / sound_number(patch->attack);
    float left = fminf(fmaxf((length_seconds(patch) - seconds) / sound_number(patch->decay), 0), 1);
    return left * left * left;
}

static float frequency(const Voice *voice)
{
    const Patch *patch = voice->patch;
    float slide_seconds = patch->slide_time > 0 ? sound_number(patch->slide_time) : length_seconds(patch);
    float slide = sound_number(patch->slide) * ease(voice->seconds, slide_seconds);
    float vibrato = sound_number(patch->vibrato) * sine(voice->seconds * sound_number(patch->vibrato_rate));
    return sound_number(patch->pitch) * exp2f((voice->semitones + slide + vibrato) / 12);
}

/* A state-variable filter in its trapezoidal form, which stays stable however fast the cutoff moves. */
static void low_pass(Voice *voice, float *samples, float sample_seconds)
{
    const Patch *patch = voice->patch;
    float semitones = voice->semitones + sound_number(patch->sweep) * ease(voice->seconds, length_seconds(patch));
    float step = fminf(sound_number(patch->cutoff) * exp2f(semitones / 12) * sample_seconds, HIGHEST_STEP);
    float gain = tanf(HALF_TURN * step);
    float damping = 1.5F * (1 - sound_number(patch->resonance));
    float scale = 1 / (1 + gain * (gain + damping));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float band = scale * (voice->band + gain * (samples[i] - voice->low));
        samples[i] = voice->low + gain * band;
        voice->band = 2 * band - voice->band;
        voice->low = 2 * samples[i] - voice->low;
    }
}

static void cut_lows(Voice *voice, float *samples, float sample_seconds)
{
    float turn = 2 * HALF_TURN * sound_number(voice->patch->low_cut) * sample_seconds;
    float follow = turn / (1 + turn);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        voice->rumble += follow * (samples[i] - voice->rumble);
        samples[i] -= voice->rumble;
    }
}

void voice_start(Voice *voice, const Patch *patch, Note note)
{
    /* Equal power: a note is as loud at the side as in the middle. */
    float rightward = (fminf(fmaxf(note.pan + sound_number(patch->pan), -1), 1) + 1) / 2;
    *voice = (Voice){
        .patch = patch,
        .semitones = note.semitones,
        .gain = note.gain * sound_number(patch->volume),
        .left_gain = sqrtf(1 - rightward),
        .right_gain = sqrtf(rightward),
        .fade = 1,
        .noise = note.noise_seed,
    };
}

void voice_fade(Voice *voice)
{
    voice->fading = true;
    if (voice->seconds == 0)
        voice->patch = NULL;
}

float voice_weight(const Voice *voice)
{
    bool rising = voice->seconds < sound_number(voice->patch->attack);
    return voice->gain * (rising ? 1 : voice->level) * (length_seconds(voice->patch) - voice->seconds);
}

void voice_render(Voice *voice, Block *block, int sample_rate)
{
    const Patch *patch = voice->patch;
    float sample_seconds = 1 / (float)sample_rate;
    float step = fminf(frequency(voice) * sample_seconds, HIGHEST_STEP);
    float samples[BLOCK_FRAMES];
    oscillate(voice, samples, step);
    if (patch->cutoff > 0)
        low_pass(voice, samples, sample_seconds);
    if (patch->low_cut > 0)
        cut_lows(voice, samples, sample_seconds);

    voice->seconds += BLOCK_FRAMES * sample_seconds;
    if (voice->fading)
        voice->fade = fmaxf(voice->fade - BLOCK_FRAMES * sample_seconds / FADE_SECONDS, 0);
    float level = envelope(patch, voice->seconds) * voice->fade;
    float rise = (level - voice->level) / BLOCK_FRAMES;
    float start = voice->level, gain = voice->gain, left = voice->left_gain, right = voice->right_gain;
    float reverb = sound_number(patch->reverb);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float sample = samples[i] * gain * (start + rise * (float)i);
        block->left[i] += sample * left;
        block->right[i] += sample * right;
        block->reverb[i] += sample * reverb;
    }
    voice->level = level;
    if (level == 0)
        voice->patch = NULL;
}
