/* Sound, as games and screens ask for it. These calls only queue commands (commands.h), and never allocate. The
 * host hands them to the synthesiser (synth.h). */
#pragma once

#include "audio/song_cue.h"

/* How one playing of a sound differs from its definition. {0} plays it as written. */
typedef struct {
    float semitones; /* higher or lower */
    float pan;       /* -1 is left and 1 right */
    float quieter;   /* 0 is full volume and 1 silence */
    float delay_seconds;
} Voicing;

/* Starts `[sound NAME]` of assets/sound/FILE.ini, named "FILE.NAME". */
void audio_play(const char *name, Voicing voicing);

/* While hushed, audio_play plays nothing. */
void audio_hush(bool hushed);

/* Fades out every effect that is playing or waiting to. */
void audio_stop(void);

/* Fades to assets/music/PIECE.ini, or to menu.ini if there is no such file, or with NULL to silence. Its parts come
 * in as `danger` goes from 0 to 1. Three minutes after the latest call the music dies away, so that an arcade left
 * alone costs nothing. */
void audio_cue_music(const char *song, float danger);

/* The same for a band, which plays only as a run's cues lead it. */
void audio_cue_band(const char *song, float danger, const SongCue *cue);

/* Each from 0 to 1. */
void audio_set_volumes(float music, float effects);
