#include "audio/reverb.h"

#include <math.h>
#include <string.h>

#define FEEDBACK 0.68F
#define DIFFUSION 0.6F
#define MUFFLE_RATE 36000.0F /* radians a second: each echo loses some of what is above about 5 kHz */
#define FADE_SECONDS 0.012F
#define INAUDIBLE 0.0001F

/* No length is near a multiple of another, or the reverb would ring at one pitch. */
static const float line_seconds[REVERB_LINES] = {0.0313F, 0.0419F, 0.0533F, 0.0677F};
static const float diffuser_seconds[REVERB_DIFFUSERS] = {0.0047F, 0.0121F};

static float delay_read(const Delay *delay, uint32_t frame, float frames_ago)
{
    return delay->samples[(frame - (uint32_t)int_min((int32_t)frames_ago, DELAY_FRAMES_MAX)) % DELAY_FRAMES_MAX];
}

static void delay_write(Delay *delay, uint32_t frame, float sample)
{
    delay->samples[frame % DELAY_FRAMES_MAX] = sample;
}

/* All-pass filters smear a tap, so that its echoes are a wash and not a rattle. */
static float diffuse(Reverb *reverb, float sample, float sample_rate)
{
    for (int i = 0; i < REVERB_DIFFUSERS; i++) {
        float earlier = delay_read(&reverb->diffusers[i], reverb->frame, diffuser_seconds[i] * sample_rate);
        float stored = sample + DIFFUSION * earlier;
        delay_write(&reverb->diffusers[i], reverb->frame, stored);
        sample = earlier - DIFFUSION * stored;
    }
    return sample;
}

/* Each line gets half the sum of all less its own echo: a Householder matrix, which mixes without gaining energy.
 */
static void reflect(Reverb *reverb, float sample, float sample_rate)
{
    float follow = MUFFLE_RATE / (MUFFLE_RATE + sample_rate);
    float sum = 0;
    for (int i = 0; i < REVERB_LINES; i++) {
        float echo = delay_read(&reverb->lines[i], reverb->frame, line_seconds[i] * sample_rate);
        reverb->muffled[i] += follow * (echo - reverb->muffled[i]);
        sum += reverb->muffled[i];
    }
    for (int i = 0; i < REVERB_LINES; i++)
        delay_write(&reverb->lines[i], reverb->frame, sample / 2 + FEEDBACK * (sum / 2 - reverb->muffled[i]));
}

static bool audible(const float *samples, int count)
{
    for (int i = 0; i < count; i++) {
        if (fabsf(samples[i]) > INAUDIBLE)
            return true;
    }
    return false;
}

void reverb_render(Reverb *reverb, Block *block, int sample_rate)
{
    if (audible(block->reverb, BLOCK_FRAMES) || audible(reverb->muffled, REVERB_LINES))
        reverb->frames_to_ring = (int)(2 * line_seconds[REVERB_LINES - 1] * (float)sample_rate);
    if (reverb->frames_to_ring == 0)
        return;
    float fade_step = reverb->fading ? 1 / (FADE_SECONDS * (float)sample_rate) : 0;
    for (int i = 0; i < BLOCK_FRAMES; i++, reverb->frame++) {
        reflect(reverb, diffuse(reverb, block->reverb[i], (float)sample_rate), (float)sample_rate);
        reverb->faded = reverb->faded + fade_step < 1 ? reverb->faded + fade_step : 1;
        block->left[i] += (reverb->muffled[0] - reverb->muffled[2]) * (1 - reverb->faded);
        block->right[i] += (reverb->muffled[1] - reverb->muffled[3]) * (1 - reverb->faded);
    }
    reverb->frames_to_ring -= BLOCK_FRAMES;
    if (reverb->frames_to_ring <= 0 || reverb->faded == 1)
        memset(reverb, 0, sizeof *reverb);
}

void reverb_fade(Reverb *reverb)
{
    reverb->fading = reverb->frames_to_ring > 0;
}
