/* Sound. Effects and music are synthesised from assets/sound/ and assets/music/ when the host asks for samples.
 * There is no lock here: a host that mixes on another thread keeps that thread out while it calls the core. */
#pragma once

#include "audio/piece.h"

/* Reads every file under assets/sound/ and stops whatever is playing. */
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

bool audio_has_sound(const char *name);

/* The latest name that was played and has no sound, or "". Tests watch it. */
const char *audio_missing(void);

/* Fades out every effect that is playing or waiting to. */
void audio_stop(void);

/* Fades to a piece, which must last for good, or with NULL to silence. Its parts come in as `danger` goes from 0
 * to 1. Three minutes after the latest call the music dies away, so that an arcade left alone costs nothing. */
void audio_cue_music(const Piece *piece, float danger);

/* Each from 0 to 1. */
void audio_set_volumes(float music, float effects);

/* Fills `frames` pairs of left and right samples, from -1 to 1, at `sample_rate` frames a second. */
void audio_mix(float *samples, int frames, int sample_rate);

/* For a host that has queued music far ahead, and lays effects over it. While the music is held, it and the echo
 * keep their place and audio_mix gives effects alone. The join is exact if every mix is a multiple of BLOCK_FRAMES.
 */
void audio_hold_music(bool held);

bool audio_has_effects(void);

/* Whether there is nothing to mix, so that a host can let its audio device rest. */
bool audio_silent(void);
