#include "audio/audio.h"

#include <math.h>
#include <string.h>

#include "audio/mixer.h"
#include "audio/sequencer.h"
#include "audio/songs.h"
#include "audio/sound.h"
#include "base/random.h"
#include "base/str.h"

/* Copies of a sound that start closer together than this would be heard as one, only louder. */
#define STACKING_SECONDS 0.025F

enum { PLAYINGS_MAX = 64 };

/* A sound with notes still to start, or that began too lately to begin again. */
typedef struct {
    const Sound *sound;
    Note note;
    float seconds; /* negative while it waits */
} Playing;

static struct {
    Sounds sounds;
    Songs songs;
    Playing playings[PLAYINGS_MAX];
    int playing_count;
    Mixer mixer;
    Sequencer sequencer;
    Random random;
    /* Hosts ask for any number of frames, so the end of a block may wait here for the next call. */
    float block[2 * BLOCK_FRAMES];
    int frames_waiting;
} audio;

static struct {
    float music, effects;
} volumes = {1, 1};

static char missing[64];
static bool is_hushed;

bool audio_load(Error *error)
{
    sounds_free(&audio.sounds);
    songs_free(&audio.songs);
    memset(&audio, 0, sizeof audio);
    return sounds_read_builtin(&audio.sounds, error) && songs_read(&audio.songs, error);
}

static bool would_stack(const Sound *sound, float seconds)
{
    for (int i = 0; i < audio.playing_count; i++) {
        if (audio.playings[i].sound == sound && fabsf(audio.playings[i].seconds - seconds) < STACKING_SECONDS)
            return true;
    }
    return false;
}

void audio_play(const char *name, Voicing voicing)
{
    const Sound *sound = sounds_find(&audio.sounds, name);
    if (sound == NULL)
        str_copy(missing, sizeof missing, name);
    float seconds = -fmaxf(voicing.delay_seconds, 0);
    if (sound == NULL || is_hushed || volumes.effects == 0 || audio.playing_count == PLAYINGS_MAX ||
        would_stack(sound, seconds))
        return;
    Note note = {
        .semitones = voicing.semitones + sound_number(random_between(&audio.random, -sound->detune, sound->detune)),
        .gain = fminf(fmaxf(1 - voicing.quieter, 0), 1) * volumes.effects,
        .pan = voicing.pan,
    };
    audio.playings[audio.playing_count++] = (Playing){sound, note, seconds};
}

void audio_hush(bool hushed)
{
    is_hushed = hushed;
}

bool audio_has_sound(const char *name)
{
    return sounds_find(&audio.sounds, name) != NULL;
}

const char *audio_missing(void)
{
    return missing;
}

void audio_stop(void)
{
    audio.playing_count = 0;
    mixer_fade(&audio.mixer);
}

void audio_cue_music(const char *song, float danger)
{
    sequencer_cue(&audio.sequencer, song != NULL ? songs_find(&audio.songs, song) : NULL, danger);
}

void audio_set_volumes(float music, float effects)
{
    /* Squared, so that even steps sound about even. */
    volumes.music = music * music;
    volumes.effects = effects * effects;
    if (music + effects == 0)
        audio_stop();
}

/* Starts the layer's notes that are due before `until_seconds`, and returns whether any come later. */
static bool start_notes(const Playing *playing, const Layer *layer, float until_seconds)
{
    for (int i = 0; i < layer->note_count; i++) {
        float due_seconds = sound_number(layer->delay) + sound_number(layer->step) * (float)layer->notes[i].steps;
        if (due_seconds >= until_seconds)
            return true;
        if (due_seconds < playing->seconds)
            continue;
        Note note = playing->note;
        note.semitones += (float)layer->notes[i].semitones;
        note.noise_seed = random_next(&audio.random);
        mixer_start(&audio.mixer, &layer->patch, note);
    }
    return false;
}

static void advance_playings(float seconds)
{
    int kept = 0;
    for (int i = 0; i < audio.playing_count; i++) {
        Playing playing = audio.playings[i];
        float until_seconds = playing.seconds + seconds;
        bool keep = until_seconds < STACKING_SECONDS;
        for (int layer = 0; layer < playing.sound->layer_count; layer++)
            keep |= start_notes(&playing, &playing.sound->layers[layer], until_seconds);
        playing.seconds = until_seconds;
        if (keep)
            audio.playings[kept++] = playing;
    }
    audio.playing_count = kept;
}

static void render_block(int sample_rate)
{
    Block block = {0};
    if (!sequencer_silent(&audio.sequencer, volumes.music))
        sequencer_render(&audio.sequencer, &block, volumes.music, sample_rate);
    advance_playings(BLOCK_FRAMES / (float)sample_rate);
    mixer_render(&audio.mixer, &block, audio.block, sample_rate);
    audio.frames_waiting = BLOCK_FRAMES;
}

void audio_mix(float *samples, int frames, int sample_rate)
{
    for (int i = 0; i < frames; i++) {
        if (audio.frames_waiting == 0)
            render_block(sample_rate);
        int at = 2 * (BLOCK_FRAMES - audio.frames_waiting--);
        *samples++ = audio.block[at];
        *samples++ = audio.block[at + 1];
    }
}

bool audio_silent(void)
{
    for (int at = 2 * (BLOCK_FRAMES - audio.frames_waiting); at < 2 * BLOCK_FRAMES; at++) {
        if (audio.block[at] != 0)
            return false;
    }
    return audio.playing_count == 0 && mixer_silent(&audio.mixer) &&
           sequencer_silent(&audio.sequencer, volumes.music);
}
