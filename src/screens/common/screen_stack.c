#include "screens/common/screen_stack.h"

#include "audio/audio.h"
#include "session/settings.h"

static const float FADE_SECONDS = 0.22F, SLIDE = 28;

static struct {
    struct {
        const Screen *screen;
        int focus; /* to go back to */
    } stack[1 + DIALOGS_MAX];
    int depth;
    const Screen *previous;
    float seconds, dialog_seconds;
    bool fading;
} shown;

static void enter(const Screen *screen)
{
    shown.stack[shown.depth].screen = screen;
    focus_cancel_press();
    display_wake();
    if (screen->enter != NULL)
        screen->enter();
}

void screen_show(const Screen *screen)
{
    shown.previous = screen_base();
    shown.depth = 0;
    shown.seconds = 0;
    shown.fading = false;
    enter(screen);
}

void screen_fade_to(const Screen *screen)
{
    screen_show(screen);
    shown.fading = true;
}

void screen_open_dialog(const Screen *dialog, int focus)
{
    shown.stack[shown.depth].focus = focus_get();
    shown.depth = int_min(shown.depth + 1, DIALOGS_MAX);
    shown.dialog_seconds = 0;
    focus_set(focus);
    enter(dialog);
}

void screen_close_dialog(void)
{
    shown.depth = int_max(shown.depth - 1, 0);
    focus_cancel_press();
    focus_set(shown.stack[shown.depth].focus);
}

int screen_depth(void)
{
    return shown.depth;
}

const Screen *screen_current(void)
{
    return shown.stack[shown.depth].screen;
}

const Screen *screen_base(void)
{
    return shown.stack[0].screen;
}

const Screen *screen_previous(void)
{
    return shown.previous;
}

float screen_seconds(void)
{
    return shown.seconds;
}

float screen_dialog_seconds(void)
{
    return shown.dialog_seconds;
}

float screen_tween(float start, float length)
{
    return display_tween(shown.seconds, start, length);
}

void screen_update(float seconds)
{
    shown.seconds += seconds;
    shown.dialog_seconds += seconds;
    if (screen_current()->update != NULL)
        screen_current()->update(seconds);
}

static void darken(float share)
{
    draw_layer();
    shape_rect(display.rect, colour_fade(COLOUR_INK, share));
}

void screen_draw(void)
{
    const Screen *base = screen_base();
    /* Home slides in from the left and the rest from the right. A field in play must not move under the hand. */
    float away = shown.fading ? 1 - ease_out(screen_tween(0, FADE_SECONDS)) : 0;
    draw_push();
    draw_move((Vec){base == &play_screen ? 0 : away * (base == &home_screen ? -SLIDE : SLIDE), 0});
    (shown.depth > 0 && base->draw_behind != NULL ? base->draw_behind : base->draw)();
    draw_pop();
    if (shown.depth > 0) {
        darken(0.7F);
        focus_clear_widgets();
        screen_current()->draw();
    }
    if (away > 0)
        darken(away);
}

void screen_sound(const char *name)
{
    audio_play(label("common.%s", name).text, (Voicing){0});
}

void screen_draw_sound_button(Rect rect, Colour colour, bool pointer_only)
{
    BUTTON(WIDGET_SOUND, rect, tr(settings.muted ? "menu.unmute" : "menu.mute"),
           settings.muted ? SPRITE_ICON_MUTE : SPRITE_ICON_SOUND, .icon_only = true, .pointer_only = pointer_only,
           .colour = colour);
}
