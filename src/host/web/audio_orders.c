/* Stands in for audio/audio.c in the arcade's module: see sound/orders.h. */
#include <math.h>

#include "base/str.h"
#include "host/web/export.h"
#include "host/web/sound/orders.h"

/* Music is cued at every frame. A cue with no more news than this only has to arrive before the last one lapses. */
static const float DANGER_STEP = 0.02F;
static const double RENEWAL_MS = 1000;

static Orders orders;
static bool has_news, is_cued, is_hushed;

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

void audio_cue_music(const char *piece, float danger)
{
    is_cued = piece != NULL;
    if (str_equal(orders.piece, is_cued ? piece : "") && fabsf(danger - orders.danger) < DANGER_STEP)
        return;
    str_copy(orders.piece, sizeof orders.piece, is_cued ? piece : "");
    orders.danger = danger;
    has_news = true;
}

void audio_set_volumes(float music, float effects)
{
    has_news |= music != orders.music_volume || effects != orders.effects_volume;
    orders.music_volume = music;
    orders.effects_volume = effects;
}

/* NULL if there are none. They last until the next call. */
EXPORT(const Orders *, take_audio_orders, double unix_ms)
{
    static Orders taken;
    static double taken_ms;
    if (!has_news && !(is_cued && fabs(unix_ms - taken_ms) > RENEWAL_MS))
        return NULL;
    taken = orders;
    taken.size = offsetof(Orders, plays) + (uint32_t)orders.play_count * sizeof(PlayOrder);
    taken_ms = unix_ms;
    orders.play_count = 0;
    orders.stop = has_news = is_cued = false;
    return &taken;
}
