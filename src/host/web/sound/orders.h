/* The page's sound is a wasm module of its own, so that it can run on the audio thread, which shares no memory with
 * the page. The arcade's calls of audio/audio.h reach it as Orders: ../audio_orders.c writes them, JavaScript
 * carries them as bytes, and exports.c obeys them. */
#pragma once

#include "audio/audio.h"
#include "audio/sound.h"

enum { PLAY_ORDERS_MAX = 32 };

typedef struct {
    char name[SOUND_NAME_MAX];
    Voicing voicing;
} PlayOrder;

/* Each states the volumes and the music in full, so the latest is enough to start from. */
typedef struct {
    uint32_t size; /* of the part in use, for core.js */
    float music_volume, effects_volume;
    char song[SOUND_NAME_MAX]; /* "" for silence */
    float danger;
    bool stop; /* before the plays */
    int32_t play_count;
    PlayOrder plays[PLAY_ORDERS_MAX];
} Orders;
