#include "audio/sequencer.h"

#include <math.h>
#include <string.h>

#define FADE_SECONDS 0.3F   /* from full volume */
#define LAPSE_SECONDS 8.0F  /* the last of a cue, over which it dies away */
#define DANGER_SECONDS 3.0F /* from none to the most */
#define ENTRY_DANGER 0.2F   /* a part starts to be heard this far below its `enters` */
#define CALM_GAIN 0.75F     /* of every part, with no danger */
#define SOFT_GAIN 0.45F

static float approach(float value, float target, float step)
{
    return value + step < target ? value + step : value - step > target ? value - step : target;
}

/* With no voice free, the note is left out. */
static void start_note(Sequencer *sequencer, const Part *part, Note note, float seconds)
{
    for (int i = 0; i < MUSIC_VOICES_MAX; i++) {
        if (sequencer->voices[i].patch == NULL) {
            sequencer->patches[i] = part->patch;
            sequencer->patches[i].hold += (Fixed)(seconds * (float)part->sustain);
            voice_start(&sequencer->voices[i], &sequencer->patches[i], note);
            return;
        }
    }
}

static void play_pulse(Sequencer *sequencer)
{
    const Song *song = sequencer->playing;
    float pulse_seconds = song_bar_seconds(song) / BAR_PULSES;
    float gain = sound_number(song->volume) * (CALM_GAIN + (1 - CALM_GAIN) * sequencer->danger);
    for (const Part *part = song->parts; part < song->parts + song->part_count; part++) {
        const Stroke *stroke = &part->strokes[sequencer->pulse];
        float presence = fminf(1 + (sequencer->danger - sound_number(part->enters)) / ENTRY_DANGER, 1);
        for (int i = 0; presence > 0 && i < stroke->note_count; i++) {
            Note note = {
                .semitones = stroke->semitones[i],
                .gain = gain * presence * (stroke->soft ? SOFT_GAIN : 1),
                .noise_seed = (uint32_t)sequencer->pulse,
            };
            start_note(sequencer, part, note, pulse_seconds * (float)stroke->pulses);
        }
    }
    sequencer->pulse = (sequencer->pulse + 1) % (song->bar_count * BAR_PULSES);
    sequencer->seconds_to_pulse += pulse_seconds;
}

static void begin_wanted(Sequencer *sequencer)
{
    sequencer->playing = sequencer->wanted;
    sequencer->danger = sequencer->wanted_danger;
    sequencer->pulse = 0;
    sequencer->seconds_to_pulse = 0;
    memset(sequencer->voices, 0, sizeof sequencer->voices);
}

static void fade_to(Sequencer *sequencer, Block *block, float level)
{
    float rise = (level - sequencer->level) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = sequencer->level + rise * (float)i;
        block->left[i] *= gain;
        block->right[i] *= gain;
        block->reverb[i] *= gain;
    }
    sequencer->level = level;
}

void sequencer_cue(Sequencer *sequencer, const Song *song, float danger)
{
    sequencer->wanted = song;
    sequencer->wanted_danger = danger;
    sequencer->cue_seconds = song != NULL ? CUE_SECONDS : 0;
}

void sequencer_render(Sequencer *sequencer, Block *block, float volume, int sample_rate)
{
    if (sequencer->level == 0 && sequencer->playing != sequencer->wanted)
        begin_wanted(sequencer);
    float seconds = BLOCK_FRAMES / (float)sample_rate;
    sequencer->danger = approach(sequencer->danger, sequencer->wanted_danger, seconds / DANGER_SECONDS);
    while (sequencer->seconds_to_pulse <= 0)
        play_pulse(sequencer);
    sequencer->seconds_to_pulse -= seconds;
    sequencer->cue_seconds -= seconds;
    for (int i = 0; i < MUSIC_VOICES_MAX; i++) {
        if (sequencer->voices[i].patch != NULL)
            voice_render(&sequencer->voices[i], block, sample_rate);
    }
    float left = fminf(fmaxf((float)sequencer->cue_seconds / LAPSE_SECONDS, 0), 1);
    float target = sequencer->playing == sequencer->wanted ? volume * left : 0;
    fade_to(sequencer, block, approach(sequencer->level, target, seconds / FADE_SECONDS));
}
