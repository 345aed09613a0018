/* Sound. Effects and music are synthesised from assets/sound/ and assets/music/ when the host asks for samples.
 * There is no lock here: a host that mixes on another thread keeps that thread out while it calls the core. */
#pragma once

#include "base/error.h"

/* Reads every file under assets/sound/ and assets/music/, and stops whatever is playing. */
bool audio_load(Error *error);

/* How one playing of a sound differs from its definition. {0} plays it as written. */
typedef struct {
    float semitones; /* higher or lower */
    float pan;       /* -1 is left and 1 right */
    float quieter;   /* 0 is full volume and 1 silence */
    float delay_seconds;
} Voicing;

/* Starts `[sound NAME]` of assets/sound/FILE.ini, named "FILE.NAME". It never allocates. */
void audio_play(const char *name, Voicing voicing);

/* While hushed, audio_play plays nothing. */
void audio_hush(bool hushed);

/* Fades out every effect that is playing or waiting to. */
void audio_stop(void);

/* Fades to assets/music/PIECE.ini, or to menu.ini if there is no such file, or with NULL to silence. Its parts come
 * in as `danger` goes from 0 to 1. Three minutes after the latest call the music dies away, so that an arcade left
 * alone costs nothing. */
void audio_cue_music(const char *song, float danger);

/* Each from 0 to 1. */
void audio_set_volumes(float music, float effects);

/* ---- For hosts and tests ---- */

/* Fills `frames` pairs of left and right samples, from -1 to 1, at `sample_rate` frames a second. */
void audio_mix(float *samples, int frames, int sample_rate);

/* Whether there is nothing to mix, so that a host can let its audio device rest. */
bool audio_silent(void);

bool audio_has_sound(const char *name);

/* The latest name that was played and has no sound, or "". */
const char *audio_missing(void);
