/* The sound module: src/audio/ and its assets. synth.js is the other side. */
#include "host/web/export.h"
#include "host/web/sound/orders.h"

enum { QUANTUM_FRAMES = 128 };

static Orders orders;
static float channels[2][QUANTUM_FRAMES];

/* The desktop program and the tests read the same files, and name any mistake in them. */
EXPORT(bool, start, void)
{
    return audio_load(&(Error){""});
}

EXPORT(Orders *, orders, void)
{
    return &orders;
}

EXPORT(void, obey, void)
{
    audio_set_volumes(orders.music_volume, orders.effects_volume);
    audio_cue_music(orders.song[0] != '\0' ? orders.song : NULL, orders.danger);
    if (orders.stop)
        audio_stop();
    for (int i = 0; i < orders.play_count; i++)
        audio_play(orders.plays[i].name, orders.plays[i].voicing);
}

EXPORT(bool, silent, void)
{
    return audio_silent();
}

EXPORT(const float *, channel, int side)
{
    return channels[side];
}

EXPORT(void, fill_channels, int sample_rate)
{
    float samples[QUANTUM_FRAMES][2];
    audio_mix(samples[0], QUANTUM_FRAMES, sample_rate);
    for (int i = 0; i < QUANTUM_FRAMES; i++) {
        channels[0][i] = samples[i][0];
        channels[1][i] = samples[i][1];
    }
}
