/* Stands in for audio/audio.c in the arcade's module: see sound/orders.h. */
#include <math.h>

#include "base/str.h"
#include "host/web/export.h"
#include "host/web/sound/orders.h"

/* Music is cued at every frame. A cue with no more news than this only has to arrive before the last one lapses. */
static const float DANGER_STEP = 0.02F;
static const double RENEWAL_MS = 1000;

/* Long enough for the speaker to start at the press that made the sound. */
static const double PATIENCE_MS = 300;

static Orders orders;
static bool has_news, is_cued, is_hushed;
static bool has_waited; /* there were effects to take when the page last asked */

bool audio_load(Error *error)
{
    (void)error;
    return true;
}

void audio_play(const char *name, Voicing voicing)
{
    if (is_hushed || orders.effects_volume == 0 || orders.play_count == PLAY_ORDERS_MAX)
        return;
    PlayOrder *play = &orders.plays[orders.play_count++];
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
    orders.play_count = 0;
    orders.stop = has_news = true;
}

void audio_cue_music(const char *song, float danger)
{
    is_cued = song != NULL;
    if (str_equal(orders.song, is_cued ? song : "") && fabsf(danger - orders.danger) < DANGER_STEP)
        return;
    str_copy(orders.song, sizeof orders.song, is_cued ? song : "");
    orders.danger = danger;
    has_news = true;
}

void audio_set_volumes(float music, float effects)
{
    has_news |= music != orders.music_volume || effects != orders.effects_volume;
    orders.music_volume = music;
    orders.effects_volume = effects;
}

/* Whether there are orders to take. Effects that have had to wait are dropped, as they would be heard too late. */
EXPORT(bool, audio_orders_due, double unix_ms)
{
    static double renewed_ms, first_play_ms;
    if (has_waited && fabs(unix_ms - first_play_ms) > PATIENCE_MS)
        audio_stop();
    first_play_ms = has_waited ? first_play_ms : unix_ms;
    has_waited = orders.play_count > 0;
    has_news |= is_cued && fabs(unix_ms - renewed_ms) > RENEWAL_MS;
    renewed_ms = has_news ? unix_ms : renewed_ms;
    return has_news;
}

/* They last until the next call. */
EXPORT(const Orders *, take_audio_orders, void)
{
    static Orders taken;
    taken = orders;
    taken.size = offsetof(Orders, plays) + (uint32_t)orders.play_count * sizeof(PlayOrder);
    orders.play_count = 0;
    orders.stop = has_news = is_cued = has_waited = false;
    return &taken;
}
