/* The queue between the arcade and its synthesiser. The arcade's calls of audio.h fill it, and the host carries it
 * to synth.h, which runs on the audio thread. It is plain bytes, as in a browser that thread shares no memory. */
#pragma once

#include "audio/audio.h"
#include "audio/sound.h"

enum { AUDIO_PLAYS_MAX = 32 };

typedef struct {
    char name[SOUND_NAME_MAX];
    Voicing voicing;
} AudioPlay;

/* Each states the volumes and the music in full, so the latest is enough to start from. */
typedef struct {
    uint32_t size; /* of the part in use */
    float music_volume, effects_volume;
    char song[SOUND_NAME_MAX]; /* "" for silence */
    float danger;
    bool is_led; /* by `cue` */
    SongCue cue;
    bool stop; /* before the plays */
    int32_t play_count;
    AudioPlay plays[AUDIO_PLAYS_MAX];
} AudioCommands;

/* Whether there are commands to take. Call it after every event or frame, even with no speaker yet: it drops the
 * effects that have waited too long to be heard in time. */
bool audio_commands_due(double now_ms);

/* Whether presses are timed to the music, so that a host should keep its buffers short at some cost in power. It
 * holds from a band's cue until another game's song, as a change of buffers may be heard. */
bool audio_is_timed(void);

/* Empties the queue. The commands last until the next call. */
const AudioCommands *audio_take_commands(void);
