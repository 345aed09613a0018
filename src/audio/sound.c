#include "audio/sound.h"

#include <string.h>

#include "base/assets.h"
#include "base/ini.h"
#include "base/memory.h"

enum { NOTE_SEMITONES_MAX = 48 };

static const char *const wave_names[WAVE_COUNT] = {"sine", "triangle", "square", "saw", "noise", "bell"};

static const Param patch_params[] = {
    CHOICE_PARAM(Patch, wave, wave_names, WAVE_SINE, "The oscillator"),
    DECIMAL_PARAM(Patch, volume, "", 0.3, 0, 2, "Its level before the filters"),
    DECIMAL_PARAM(Patch, attack, "seconds", 0.003, 0.001, 5, "The rise from silence"),
    DECIMAL_PARAM(Patch, hold, "seconds", 0, 0, 5, "The time at full level"),
    DECIMAL_PARAM(Patch, decay, "seconds", 0.2, 0.01, 5, "The fall to silence"),
    DECIMAL_PARAM(Patch, pitch, "hertz", 440, 20, 10000, "Where the note starts"),
    DECIMAL_PARAM(Patch, slide, "semitones", 0, -60, 60, "How far the pitch moves"),
    DECIMAL_PARAM(Patch, slide_time, "seconds", 0, 0, 5, "How long that takes; 0 is the whole note"),
    DECIMAL_PARAM(Patch, vibrato, "semitones", 0, 0, 12, "How far the pitch wavers each way"),
    DECIMAL_PARAM(Patch, vibrato_rate, "hertz", 6, 0.1, 100, "How fast it wavers"),
    DECIMAL_PARAM(Patch, overtone, "", 2, 0.25, 12, "A bell's second sine, as a multiple of the pitch"),
    DECIMAL_PARAM(Patch, brightness, "", 1, 0, 6, "How strongly that colours the strike"),
    DECIMAL_PARAM(Patch, cutoff, "hertz", 0, 0, 16000, "Where the low-pass filter starts; 0 is none"),
    DECIMAL_PARAM(Patch, sweep, "semitones", 0, -72, 72, "How far the cutoff moves over the note"),
    DECIMAL_PARAM(Patch, resonance, "", 0, 0, 0.9, "How much the filter sings at its cutoff"),
    DECIMAL_PARAM(Patch, low_cut, "hertz", 0, 0, 16000, "Thins out what is below it"),
    DECIMAL_PARAM(Patch, pan, "", 0, -1, 1, "From left to right"),
    DECIMAL_PARAM(Patch, reverb, "", 0, 0, 1, "How much goes to the reverb"),
};

static const Param layer_params[] = {
    DECIMAL_PARAM(Layer, delay, "seconds", 0, 0, 5, "The wait before the first note"),
    DECIMAL_PARAM(Layer, step, "seconds", 0.08, 0, 2, "From one note to the next; 0 makes a chord"),
};

static const Param detune_key =
    DECIMAL_PARAM(Sound, detune, "semitones", 0, 0, 12, "Each playing is up to this much higher or lower");

const ParamTable patch_table = PARAM_TABLE(patch_params);
static const ParamTable layer_table = PARAM_TABLE(layer_params);

static bool read_notes(Layer *layer, const char *text, Error *error)
{
    layer->note_count = 0;
    for (int32_t steps = 0; *text != '\0'; steps++) {
        size_t length = strcspn(text, " \t");
        Label word = label("%.*s", (int)length, text);
        text += length + strspn(text + length, " \t");
        if (str_equal(word.text, "-"))
            continue;
        int64_t semitones = 0;
        if (!str_to_int(word.text, &semitones) || semitones < -NOTE_SEMITONES_MAX || semitones > NOTE_SEMITONES_MAX)
            return fail(error, "a note is a whole number of semitones from -%d to %d, or - for a rest, not \"%s\"",
                        NOTE_SEMITONES_MAX, NOTE_SEMITONES_MAX, word.text);
        if (layer->note_count == NOTES_MAX)
            return fail(error, "a layer may have at most %d notes", NOTES_MAX);
        layer->notes[layer->note_count++] = (LayerNote){(int32_t)semitones, steps};
    }
    return layer->note_count > 0 || fail(error, "notes needs at least one note");
}

static bool fail_unknown_key(const char *name, Error *error)
{
    fail(error, "sounds have no key \"%s\"; their keys are: detune, notes", name);
    for (int i = 0; i < layer_table.count; i++)
        error_add_choice(error, i + 1, layer_params[i].name);
    for (int i = 0; i < patch_table.count; i++)
        error_add_choice(error, i + 1, patch_params[i].name);
    return false;
}

static bool read_entry(Sound *sound, Layer *layer, const IniEntry *entry, Error *error)
{
    if (str_equal(entry->key, detune_key.name))
        return layer == sound->layers ? param_parse(&detune_key, entry->value, sound, error)
                                      : fail(error, "detune moves all layers together; set it under [sound]");
    if (str_equal(entry->key, "notes"))
        return read_notes(layer, entry->value, error);
    const Param *param = params_find(layer_table, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, layer, error);
    param = params_find(patch_table, entry->key);
    if (param != NULL)
        return param_parse(param, entry->value, &layer->patch, error);
    return fail_unknown_key(entry->key, error);
}

static bool read_layer(Sound *sound, const Ini *ini, const IniSection *section, Error *error)
{
    if (sound->layer_count == LAYERS_MAX)
        return ini_fail(ini, section->line, error, "a sound may have at most %d layers", LAYERS_MAX);
    Layer *layer = &sound->layers[sound->layer_count++];
    *layer = (Layer){.note_count = 1};
    params_reset(layer_table, layer);
    params_reset(patch_table, &layer->patch);
    for (int i = 0; i < section->entry_count; i++) {
        if (!read_entry(sound, layer, &section->entries[i], error))
            return error_locate(error, ini->file, section->entries[i].line);
    }
    return true;
}

static bool add_sound(Sounds *sounds, const char *name, Error *error)
{
    if (sounds_find(sounds, name) != NULL)
        return fail(error, "there is already a sound \"%s\"", name);
    Sound sound = {.detune = detune_key.fallback};
    if (!str_copy(sound.name, sizeof sound.name, name))
        return fail(error, "the name \"%s\" is over %d bytes long", name, SOUND_NAME_MAX - 1);
    sounds->items = memory_reserve(sounds->items, &sounds->capacity, sounds->count + 1, sizeof sound);
    sounds->items[sounds->count++] = sound;
    return true;
}

static bool read_section(Sounds *sounds, const Ini *ini, const IniSection *section, Error *error)
{
    bool opens_sound = str_equal(section->kind, "sound");
    if ((!opens_sound && !str_equal(section->kind, "layer")) || section->label[0] == '\0')
        return ini_fail(ini, section->line, error, "expected [sound NAME] or [layer NAME]");
    Label name = label("%s.%s", asset_stem(ini->file).text, section->label);
    if (opens_sound && !add_sound(sounds, name.text, error))
        return error_locate(error, ini->file, section->line);
    if (sounds->count == 0 || !str_equal(sounds->items[sounds->count - 1].name, name.text))
        return ini_fail(ini, section->line, error, "[layer %s] must follow [sound %s]", section->label,
                        section->label);
    return read_layer(&sounds->items[sounds->count - 1], ini, section, error);
}

bool sounds_read(Sounds *sounds, const char *file, Bytes bytes, Error *error)
{
    Ini ini;
    if (!ini_parse(&ini, file, bytes, error))
        return false;
    int count_before = sounds->count;
    bool read = true;
    for (int i = 0; read && i < ini.section_count; i++)
        read = read_section(sounds, &ini, &ini.sections[i], error);
    if (!read)
        sounds->count = count_before;
    ini_free(&ini);
    return read;
}

bool sounds_read_builtin(Sounds *sounds, Error *error)
{
    for (int i = 0; i < assets_count; i++) {
        const Asset *asset = &assets[i];
        if (str_starts_with(asset->path, "sound/") && !sounds_read(sounds, asset->path, asset->bytes, error))
            return false;
    }
    return true;
}

const Sound *sounds_find(const Sounds *sounds, const char *name)
{
    for (int i = 0; i < sounds->count; i++) {
        if (str_equal(sounds->items[i].name, name))
            return &sounds->items[i];
    }
    return NULL;
}

void sounds_free(Sounds *sounds)
{
    memory_free(sounds->items);
    *sounds = (Sounds){0};
}
