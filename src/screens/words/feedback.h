/* How both screens of Words answer a move: with a message, a rising note and a score that counts up. */
#pragma once

#include "gfx/geometry.h"

typedef enum { TONE_PLAIN, TONE_PRAISE, TONE_REFUSAL } Tone;

/* What the latest move was about, which is what a screen reader should hear of. */
typedef enum { TOPIC_BOARD, TOPIC_ENTRY, TOPIC_REFUSAL, TOPIC_FOUND, TOPIC_BOUGHT, TOPIC_CARD } Topic;

/* `shown_at` is on the screen's clock. */
void words_draw_message(Rect rect, const char *message, Tone tone, float shown_at);

void words_play_step(const char *sound, int step);

/* Call it every frame. */
void words_count_toward(float *shown_score, int32_t score, float seconds);
