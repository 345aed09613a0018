#include "screens/words/feedback.h"

#include "audio/audio.h"
#include "games/words/desk.h"
#include "screens/common/screen_stack.h"

void words_draw_message(Rect rect, const char *message, Tone tone, float shown_at)
{
    static const Colour colours[] = {
        [TONE_PLAIN] = DESK_CREAM, [TONE_PRAISE] = COLOUR_GOOD, [TONE_REFUSAL] = COLOUR_WARNING};
    float age = screen_tween(shown_at, 0.35F);
    TextStyle style = {by_shape(20, 16, 17), colours[tone], ALIGN_CENTRE, .bold = true};
    if (tone == TONE_REFUSAL)
        rect = rect_move(rect, 7 * wave(age * 3) * (1 - age), 0);
    else if (age < 1)
        style.zoom = mix(0.7F, 1, ease_pop(age));
    if (text_width(message, style) * 0.8F <= rect.w) {
        text_draw(message, rect, style);
        return;
    }
    style = (TextStyle){12, style.colour, ALIGN_CENTRE, .bold = true};
    text_draw_wrapped(message, rect_around(rect_centre(rect), rect.w, text_wrapped_height(message, rect.w, style)),
                      style);
}

/* Each letter is a step higher on a pentatonic scale, and so is each word of a streak. */
void words_play_step(const char *sound, int step)
{
    static const int scale[] = {0, 2, 4, 7, 9, 12, 14, 16, 19};
    audio_play(sound, (Voicing){(float)scale[int_clamp(step, 0, COUNT_OF(scale) - 1)]});
}

void words_count_toward(float *shown_score, int32_t score, float seconds)
{
    float behind = (float)score - *shown_score;
    if (fabsf(behind) < 1 || display.reduced_motion) {
        *shown_score = (float)score;
        return;
    }
    *shown_score += behind * lesser(seconds * 9, 1);
    display_animate();
}
