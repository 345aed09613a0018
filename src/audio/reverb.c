#include "audio/reverb.h"

#include <math.h>
#include <string.h>

#define FEEDBACK 0.68F
#define DIFFUSION 0.6F
#define MUFFLE_RATE 36000.0F /* radians a second: each echo loses some of what is above about 5 kHz */
#define FADE_SECONDS 0.012F
#define INAUDIBLE 0.0001F

/* No length is near a multiple of another, or the room would ring at one pitch. */
static const float line_seconds[ROOM_LINES] = {0.0313F, 0.0419F, 0.0533F, 0.0677F};
static const float diffuser_seconds[ROOM_DIFFUSERS] = {0.0047F, 0.0121F};

static float delay_read(const Delay *delay, uint32_t frame, float frames_ago)
{
    return delay->samples[(frame - (uint32_t)int_min((int32_t)frames_ago, DELAY_FRAMES_MAX)) % DELAY_FRAMES_MAX];
}

static void delay_write(Delay *delay, uint32_t frame, float sample)
{
    delay->samples[frame % DELAY_FRAMES_MAX] = sample;
}

/* All-pass filters smear a tap, so that its echoes are a wash and not a rattle. */
static float diffuse(Room *room, float sample, float sample_rate)
{
    for (int i = 0; i < ROOM_DIFFUSERS; i++) {
        float earlier = delay_read(&room->diffusers[i], room->frame, diffuser_seconds[i] * sample_rate);
        float stored = sample + DIFFUSION * earlier;
        delay_write(&room->diffusers[i], room->frame, stored);
        sample = earlier - DIFFUSION * stored;
    }
    return sample;
}

/* Each line gets half the sum of all less its own echo: a Householder matrix, which mixes without gaining energy.
 */
static void reflect(Room *room, float sample, float sample_rate)
{
    float follow = MUFFLE_RATE / (MUFFLE_RATE + sample_rate);
    float sum = 0;
    for (int i = 0; i < ROOM_LINES; i++) {
        float echo = delay_read(&room->lines[i], room->frame, line_seconds[i] * sample_rate);
        room->muffled[i] += follow * (echo - room->muffled[i]);
        sum += room->muffled[i];
    }
    for (int i = 0; i < ROOM_LINES; i++)
        delay_write(&room->lines[i], room->frame, sample / 2 + FEEDBACK * (sum / 2 - room->muffled[i]));
}

static bool audible(const float *samples, int count)
{
    for (int i = 0; i < count; i++) {
        if (fabsf(samples[i]) > INAUDIBLE)
            return true;
    }
    return false;
}

void room_render(Room *room, Block *block, int sample_rate)
{
    if (audible(block->room, BLOCK_FRAMES) || audible(room->muffled, ROOM_LINES))
        room->frames_to_ring = (int)(2 * line_seconds[ROOM_LINES - 1] * (float)sample_rate);
    if (room->frames_to_ring == 0)
        return;
    float fade_step = room->fading ? 1 / (FADE_SECONDS * (float)sample_rate) : 0;
    for (int i = 0; i < BLOCK_FRAMES; i++, room->frame++) {
        reflect(room, diffuse(room, block->room[i], (float)sample_rate), (float)sample_rate);
        room->faded = room->faded + fade_step < 1 ? room->faded + fade_step : 1;
        block->left[i] += (room->muffled[0] - room->muffled[2]) * (1 - room->faded);
        block->right[i] += (room->muffled[1] - room->muffled[3]) * (1 - room->faded);
    }
    room->frames_to_ring -= BLOCK_FRAMES;
    if (room->frames_to_ring <= 0 || room->faded == 1)
        memset(room, 0, sizeof *room);
}

void room_fade(Room *room)
{
    room->fading = room->frames_to_ring > 0;
}
