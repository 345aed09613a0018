#include "audio/sequencer.h"

#include <math.h>
#include <string.h>

#define FADE_SECONDS 0.3F   /* from full volume */
#define LAPSE_SECONDS 8.0F  /* the last of a cue, over which it dies away */
#define DANGER_SECONDS 3.0F /* from none to the most */
#define ENTRY_DANGER 0.2F   /* a part starts to be heard this far below its `enters` */
#define CALM_GAIN 0.75F     /* of every part, with no danger */
#define SOFT_GAIN 0.45F
#define BAND_HASTE 8.0F /* a band fades and takes in parts so many times as fast */

static float approach(float value, float target, float step)
{
    return value + step < target ? value + step : value - step > target ? value - step : target;
}

/* With no voice free, the note is left out. */
static void start_note(Sequencer *sequencer, const Part *part, Note note, float hold_seconds, uint32_t id)
{
    for (int i = 0; i < MUSIC_VOICES_MAX; i++) {
        if (sequencer->voices[i].patch == NULL) {
            sequencer->patches[i] = part->patch;
            sequencer->patches[i].hold += (Fixed)(hold_seconds * FIXED_ONE);
            sequencer->note_ids[i] = id;
            voice_start(&sequencer->voices[i], &sequencer->patches[i], note);
            return;
        }
    }
}

/* `chord` takes the place of the written one, unless it is NULL. */
static void play_pulse(Sequencer *sequencer, int pulse, float pulse_seconds, const CuedChord *chord)
{
    const Song *song = sequencer->playing;
    float gain = sound_number(song->volume) * (CALM_GAIN + (1 - CALM_GAIN) * sequencer->danger);
    for (const Part *part = song->parts; part < song->parts + song->part_count; part++) {
        const Stroke *stroke = &part->strokes[pulse];
        float presence = fminf(1 + (sequencer->danger - sound_number(part->enters)) / ENTRY_DANGER, 1);
        for (int i = 0; presence > 0 && i < stroke->note_count; i++) {
            Note note = {
                .semitones = stroke->semitones[i],
                .gain = gain * presence * (stroke->soft ? SOFT_GAIN : 1),
                .noise_seed = (uint32_t)pulse,
            };
            if (chord != NULL && stroke->of_chord)
                note.semitones = (float)song_degree_over(stroke->semitones[i], chord->root, chord->minor);
            start_note(sequencer, part, note, pulse_seconds * (float)stroke->pulses * sound_number(part->sustain),
                       0);
        }
    }
}

static void go_round(Sequencer *sequencer, float seconds)
{
    const Song *song = sequencer->playing;
    float pulse_seconds = song_bar_seconds(song) / BAR_PULSES;
    while (sequencer->seconds_to_pulse <= 0) {
        play_pulse(sequencer, sequencer->pulse, pulse_seconds, NULL);
        sequencer->pulse = (sequencer->pulse + 1) % (song->bar_count * BAR_PULSES);
        sequencer->seconds_to_pulse += pulse_seconds;
    }
    sequencer->seconds_to_pulse -= seconds;
}

static void play_cued_note(Sequencer *sequencer, const CuedNote *note)
{
    const Part *lead = &sequencer->playing->parts[0];
    for (int i = 0; note->gain == 0 && i < MUSIC_VOICES_MAX; i++) {
        if (sequencer->note_ids[i] == note->id)
            voice_fade(&sequencer->voices[i]);
    }
    if (conductor_starts_note(&sequencer->conductor, note))
        start_note(
            sequencer, lead,
            (Note){.semitones = note->semitones, .gain = note->gain * sound_number(sequencer->playing->volume)},
            (sound_number(lead->sustain) + note->held_eighths) / sequencer->conductor.cue.eighths_a_second,
            note->id);
}

static void follow_conductor(Sequencer *sequencer, float seconds)
{
    const Song *song = sequencer->playing;
    Conductor *conductor = &sequencer->conductor;
    Eighths due = conductor_advance(conductor, seconds);
    for (int i = 0; i < conductor->cue.note_count; i++)
        play_cued_note(sequencer, &conductor->cue.notes[i]);
    double eighth_pulses = BAR_PULSES / (2.0 * song->beats);
    int loop = song->bar_count * BAR_PULSES;
    for (int pulse = (int)ceil(due.from * eighth_pulses); pulse < due.to * eighth_pulses; pulse++) {
        CuedChord chord = conductor_chord(conductor, pulse / eighth_pulses);
        play_pulse(sequencer, (pulse % loop + loop) % loop,
                   1 / (float)(eighth_pulses * conductor->cue.eighths_a_second), &chord);
    }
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
    float haste = sequencer->playing->band ? BAND_HASTE : 1;
    sequencer->danger = approach(sequencer->danger, sequencer->wanted_danger, haste * seconds / DANGER_SECONDS);
    if (!sequencer->playing->band) {
        go_round(sequencer, seconds);
    } else {
        if (sequencer->level == 0) /* notes that a pause broke off don't come back */
            memset(sequencer->voices, 0, sizeof sequencer->voices);
        follow_conductor(sequencer, seconds);
    }
    sequencer->cue_seconds -= seconds;
    for (int i = 0; i < MUSIC_VOICES_MAX; i++) {
        if (sequencer->voices[i].patch != NULL)
            voice_render(&sequencer->voices[i], block, sample_rate);
    }
    float left = fminf(fmaxf((float)sequencer->cue_seconds / LAPSE_SECONDS, 0), 1);
    float target = sequencer->playing == sequencer->wanted ? volume * left : 0;
    fade_to(sequencer, block, approach(sequencer->level, target, haste * seconds / FADE_SECONDS));
}
