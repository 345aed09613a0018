/* Sound definitions, as read from assets/sound/. docs/sound.md describes the format. */
#pragma once

#include "audio/voice.h"
#include "base/params.h"

enum { SOUND_NAME_MAX = 48, LAYERS_MAX = 6, NOTES_MAX = 16 };

/* The keys that fill a Patch. */
extern const ParamTable patch_table;

typedef struct {
    int32_t semitones;
    int32_t steps; /* from the start of its layer */
} LayerNote;

/* One patch, played once for each of its notes. */
typedef struct {
    Patch patch;
    Fixed delay, step;
    LayerNote notes[NOTES_MAX];
    int note_count;
} Layer;

typedef struct {
    char name[SOUND_NAME_MAX]; /* "FILE.NAME" */
    Fixed detune;
    Layer layers[LAYERS_MAX];
    int layer_count;
} Sound;

/* Start from {0}. */
typedef struct {
    Sound *items;
    int count, capacity;
} Sounds;

/* Adds the sounds of one file, such as "sound/common.ini". After a failure it has added none. */
bool sounds_read(Sounds *sounds, const char *file, Bytes bytes, Error *error);

/* Adds those of every file under assets/sound/. */
bool sounds_read_builtin(Sounds *sounds, Error *error);

/* The sound of that name, or NULL. */
const Sound *sounds_find(const Sounds *sounds, const char *name);

void sounds_free(Sounds *sounds);
