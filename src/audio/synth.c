#include "audio/synth.h"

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

/* More than a wireless headset takes. */
#define LEAD_SECONDS_MAX 0.5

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
    char song[SOUND_NAME_MAX]; /* the latest cue */
    float danger;
    double heard_ms; /* 0 while the host has not said */
    Playing playings[PLAYINGS_MAX];
    int playing_count;
    Mixer mixer;
    Sequencer sequencer;
    Random random;
    /* Hosts ask for any number of frames, so the end of a block may wait here for the next call. */
    float block[2 * BLOCK_FRAMES];
    int frames_waiting;
} synth;

static struct {
    float music, effects;
} volumes = {1, 1};

static char missing[64];

bool synth_load(Error *error)
{
    sounds_free(&synth.sounds);
    songs_free(&synth.songs);
    memset(&synth, 0, sizeof synth);
    return sounds_read_builtin(&synth.sounds, error) && songs_read(&synth.songs, error);
}

static bool would_stack(const Sound *sound, float seconds)
{
    for (int i = 0; i < synth.playing_count; i++) {
        if (synth.playings[i].sound == sound && fabsf(synth.playings[i].seconds - seconds) < STACKING_SECONDS)
            return true;
    }
    return false;
}

static void play(const char *name, Voicing voicing)
{
    const Sound *sound = sounds_find(&synth.sounds, name);
    if (sound == NULL)
        str_copy(missing, sizeof missing, name);
    float seconds = -fmaxf(voicing.delay_seconds, 0);
    if (sound == NULL || volumes.effects == 0 || synth.playing_count == PLAYINGS_MAX || would_stack(sound, seconds))
        return;
    Note note = {
        .semitones = voicing.semitones + sound_number(random_between(&synth.random, -sound->detune, sound->detune)),
        .gain = fminf(fmaxf(1 - voicing.quieter, 0), 1) * volumes.effects,
        .pan = voicing.pan,
    };
    synth.playings[synth.playing_count++] = (Playing){sound, note, seconds};
}

bool synth_has_sound(const char *name)
{
    return sounds_find(&synth.sounds, name) != NULL;
}

const char *synth_missing(void)
{
    return missing;
}

static void cue_song(void)
{
    const Song *song = synth.song[0] != '\0' ? songs_find(&synth.songs, synth.song) : NULL;
    sequencer_cue(&synth.sequencer, song, synth.danger);
}

bool synth_take_songs(Error *error)
{
    bool read = songs_read_arrived(&synth.songs, error);
    cue_song();
    return read;
}

void synth_set_heard_ms(double steady_ms)
{
    synth.heard_ms = steady_ms;
}

static void lead_band(const AudioCommands *commands)
{
    double lead_seconds = synth.heard_ms != 0 ? (synth.heard_ms - commands->cue.steady_ms) / 1000 : 0;
    synth.heard_ms = 0;
    if (commands->is_led)
        conductor_follow(&synth.sequencer.conductor, &commands->cue, fmin(fmax(lead_seconds, 0), LEAD_SECONDS_MAX));
    else
        conductor_wait(&synth.sequencer.conductor);
}

void synth_obey(const AudioCommands *commands)
{
    /* Squared, so that even steps sound about even. */
    volumes.music = commands->music_volume * commands->music_volume;
    volumes.effects = commands->effects_volume * commands->effects_volume;
    str_copy(synth.song, sizeof synth.song, commands->song);
    synth.danger = commands->danger;
    cue_song();
    lead_band(commands);
    if (commands->stop || volumes.music + volumes.effects == 0) {
        synth.playing_count = 0;
        mixer_fade(&synth.mixer);
    }
    for (int i = 0; i < commands->play_count; i++)
        play(commands->plays[i].name, commands->plays[i].voicing);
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
        note.noise_seed = random_next(&synth.random);
        mixer_start(&synth.mixer, &layer->patch, note);
    }
    return false;
}

static void advance_playings(float seconds)
{
    int kept = 0;
    for (int i = 0; i < synth.playing_count; i++) {
        Playing playing = synth.playings[i];
        float until_seconds = playing.seconds + seconds;
        bool keep = until_seconds < STACKING_SECONDS;
        for (int layer = 0; layer < playing.sound->layer_count; layer++)
            keep |= start_notes(&playing, &playing.sound->layers[layer], until_seconds);
        playing.seconds = until_seconds;
        if (keep)
            synth.playings[kept++] = playing;
    }
    synth.playing_count = kept;
}

static void render_block(int sample_rate)
{
    Block block = {0};
    if (!sequencer_silent(&synth.sequencer, volumes.music))
        sequencer_render(&synth.sequencer, &block, volumes.music, sample_rate);
    advance_playings(BLOCK_FRAMES / (float)sample_rate);
    mixer_render(&synth.mixer, &block, synth.block, sample_rate);
    synth.frames_waiting = BLOCK_FRAMES;
}

void synth_mix(float *samples, int frames, int sample_rate)
{
    for (int i = 0; i < frames; i++) {
        if (synth.frames_waiting == 0)
            render_block(sample_rate);
        int at = 2 * (BLOCK_FRAMES - synth.frames_waiting--);
        *samples++ = synth.block[at];
        *samples++ = synth.block[at + 1];
    }
}

bool synth_silent(void)
{
    for (int at = 2 * (BLOCK_FRAMES - synth.frames_waiting); at < 2 * BLOCK_FRAMES; at++) {
        if (synth.block[at] != 0)
            return false;
    }
    return synth.playing_count == 0 && mixer_silent(&synth.mixer) &&
           sequencer_silent(&synth.sequencer, volumes.music);
}
