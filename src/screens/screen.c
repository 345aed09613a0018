#include "screens/screen.h"

#include "audio/audio.h"

static const float FADE_SECONDS = 0.22F;

static const Screen *current, *previous;
static float seconds_shown;
static bool fading;

void screen_show(const Screen *screen)
{
    previous = current;
    current = screen;
    seconds_shown = 0;
    fading = false;
    focus_cancel_press();
    display_wake();
    if (screen->enter != NULL)
        screen->enter();
}

void screen_fade_to(const Screen *screen)
{
    screen_show(screen);
    fading = true;
}

const Screen *screen_current(void)
{
    return current;
}

const Screen *screen_previous(void)
{
    return previous;
}

float screen_seconds(void)
{
    return seconds_shown;
}

float screen_tween(float start, float length)
{
    return display_tween(seconds_shown, start, length);
}

void screen_update(float seconds)
{
    seconds_shown += seconds;
    if (current->update != NULL)
        current->update(seconds);
}

void screen_draw(void)
{
    current->draw();
    float darkness = fading ? 1 - ease_out(screen_tween(0, FADE_SECONDS)) : 0;
    if (darkness > 0) {
        draw_layer();
        shape_rect(display.rect, colour_fade(COLOUR_INK, darkness));
    }
}

void screen_sound(const char *name)
{
    audio_play(label("common.%s", name).text, (Voicing){0});
}
