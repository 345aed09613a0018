/* The sound module: audio/synth.h and its assets. synth.js is the other side. */
#include "audio/synth.h"
#include "base/assets.h"
#include "base/memory.h"
#include "host/web/export.h"

enum { QUANTUM_FRAMES = 128 };

static AudioCommands commands;
static float channels[2][QUANTUM_FRAMES];

/* The desktop program and the tests read the same files, and name any mistake in them. */
EXPORT(bool, start, void)
{
    return synth_load(&(Error){""});
}

EXPORT(AudioCommands *, commands, void)
{
    return &commands;
}

EXPORT(void, obey, double heard_ms)
{
    synth_set_heard_ms(heard_ms);
    synth_obey(&commands);
}

/* The path of a song to fetch, or NULL. */
EXPORT(const char *, take_wanted_song, void)
{
    const Asset *asset = asset_take_wanted();
    return asset != NULL ? asset->path : NULL;
}

/* Where to put the song's file, before calling take_songs. */
EXPORT(const void *, room_for_song, const char *path, size_t size)
{
    Asset *asset = asset_find(path);
    asset->bytes = (Bytes){memory_new(size + 1), size};
    asset->state = ASSET_READY;
    return asset->bytes.data;
}

EXPORT(bool, take_songs, void)
{
    return synth_take_songs(&(Error){""});
}

EXPORT(bool, silent, void)
{
    return synth_silent();
}

EXPORT(const float *, channel, int side)
{
    return channels[side];
}

EXPORT(void, fill_channels, int sample_rate)
{
    float samples[QUANTUM_FRAMES][2];
    synth_mix(samples[0], QUANTUM_FRAMES, sample_rate);
    for (int i = 0; i < QUANTUM_FRAMES; i++) {
        channels[0][i] = samples[i][0];
        channels[1][i] = samples[i][1];
    }
}
