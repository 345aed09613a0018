/* This also has the functions of audio/audio.h, which fill the queue. */
#include "audio/commands.h"

#include <math.h>

#include "base/str.h"

/* Music is cued at every frame. A cue with no more news than this only has to arrive before the last one lapses. */
static const float DANGER_STEP = 0.02F;
static const double RENEWAL_MS = 1000;

/* Long enough for the speaker to start at the press that made the sound. */
static const double PATIENCE_MS = 300;

static AudioCommands queue = {.music_volume = 1, .effects_volume = 1};
static bool has_news, is_cued, is_hushed, is_timed;
static bool has_waited; /* there were effects to take when the host last asked */

void audio_play(const char *name, Voicing voicing)
{
    if (is_hushed || queue.effects_volume == 0 || queue.play_count == AUDIO_PLAYS_MAX)
        return;
    AudioPlay *play = &queue.plays[queue.play_count++];
    str_copy(play->name, sizeof play->name, name);
    play->voicing = voicing;
    has_news = true;
}

void audio_hush(bool hushed)
{
    is_hushed = hushed;
}

void audio_stop(void)
{
    queue.play_count = 0;
    queue.stop = true;
    has_news = true;
}

void audio_cue_music(const char *song, float danger)
{
    is_cued = song != NULL;
    const char *name = is_cued ? song : "";
    is_timed = is_timed && (!is_cued || str_equal(name, "menu"));
    queue.is_led = false;
    if (str_equal(queue.song, name) && fabsf(danger - queue.danger) < DANGER_STEP)
        return;
    str_copy(queue.song, sizeof queue.song, name);
    queue.danger = danger;
    has_news = true;
}

void audio_cue_band(const char *song, float danger, const SongCue *cue)
{
    audio_cue_music(song, danger);
    has_news = has_news || cue->steady_ms != queue.cue.steady_ms;
    queue.cue = *cue;
    queue.is_led = is_timed = true;
}

bool audio_is_timed(void)
{
    return is_timed;
}

void audio_set_volumes(float music, float effects)
{
    if (music != queue.music_volume || effects != queue.effects_volume)
        has_news = true;
    queue.music_volume = music;
    queue.effects_volume = effects;
}

bool audio_commands_due(double now_ms)
{
    static double renewed_ms, waiting_since_ms;
    if (!has_waited)
        waiting_since_ms = now_ms;
    else if (fabs(now_ms - waiting_since_ms) > PATIENCE_MS)
        audio_stop();
    has_waited = queue.play_count > 0;

    if (is_cued && fabs(now_ms - renewed_ms) > RENEWAL_MS)
        has_news = true;
    if (has_news)
        renewed_ms = now_ms;
    return has_news;
}

const AudioCommands *audio_take_commands(void)
{
    static AudioCommands taken;
    taken = queue;
    taken.size = (uint32_t)(offsetof(AudioCommands, plays) + (size_t)queue.play_count * sizeof(AudioPlay));
    queue.play_count = 0;
    queue.stop = false;
    has_news = is_cued = has_waited = false;
    return &taken;
}
