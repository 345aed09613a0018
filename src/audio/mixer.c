#include "audio/mixer.h"

#include <math.h>

#define LIMIT 0.8F    /* the limiter turns anything louder down to this, */
#define CEILING 0.98F /* and what gets past it meanwhile is rounded off below this */
#define RECOVERY_SECONDS 0.2F

static void steal_if_crowded(Mixer *mixer)
{
    Voice *least = NULL;
    int heard = 0;
    for (int i = 0; i < VOICES_MAX; i++) {
        Voice *voice = &mixer->voices[i];
        if (voice->patch == NULL || voice->fading)
            continue;
        heard++;
        if (least == NULL || voice_weight(voice) < voice_weight(least))
            least = voice;
    }
    if (heard >= NOTES_HEARD_MAX)
        voice_fade(least);
}

void mixer_start(Mixer *mixer, const Patch *patch, Note note)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        if (mixer->voices[i].patch == NULL) {
            steal_if_crowded(mixer);
            voice_start(&mixer->voices[i], patch, note);
            return;
        }
    }
}

void mixer_fade(Mixer *mixer)
{
    for (int i = 0; i < VOICES_MAX; i++)
        voice_fade(&mixer->voices[i]);
    reverb_fade(&mixer->reverb);
}

static float round_off(float sample)
{
    float excess = fabsf(sample) - LIMIT;
    if (excess <= 0)
        return sample;
    return copysignf(LIMIT + excess / (1 + excess / (CEILING - LIMIT)), sample);
}

/* Turns down within a block and back up slowly, which is heard far less than flattened peaks. */
static void limit(Mixer *mixer, const Block *block, float *samples, int sample_rate)
{
    float peak = LIMIT;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float louder = fabsf(block->left[i]) > fabsf(block->right[i]) ? block->left[i] : block->right[i];
        peak = fabsf(louder) > peak ? fabsf(louder) : peak;
    }
    float recovered = mixer->reduction - BLOCK_FRAMES / (RECOVERY_SECONDS * (float)sample_rate);
    float reduction = fmaxf(1 - LIMIT / peak, recovered);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = 1 - mixer->reduction - (reduction - mixer->reduction) * (float)i / BLOCK_FRAMES;
        *samples++ = round_off(block->left[i] * gain);
        *samples++ = round_off(block->right[i] * gain);
    }
    mixer->reduction = reduction;
}

void mixer_render(Mixer *mixer, Block *block, float samples[2 * BLOCK_FRAMES], int sample_rate)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        if (mixer->voices[i].patch != NULL)
            voice_render(&mixer->voices[i], block, sample_rate);
    }
    reverb_render(&mixer->reverb, block, sample_rate);
    limit(mixer, block, samples, sample_rate);
}

bool mixer_silent(const Mixer *mixer)
{
    for (int i = 0; i < VOICES_MAX; i++) {
        if (mixer->voices[i].patch != NULL)
            return false;
    }
    return mixer->reverb.frames_to_ring == 0;
}
