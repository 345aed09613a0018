#include "screens/common/screen_stack.h"

static const float FADE_SECONDS = 0.22F, SLIDE = 28;

static struct {
    const Screen *(*route)(ScreenId id);
    struct {
        ScreenId id;
        const Screen *screen;
        int focus; /* to go back to */
    } stack[1 + DIALOGS_MAX];
    int depth, serial;
    ScreenId previous;
    float seconds, dialog_seconds;
    bool fading;
} shown;

static void enter(ScreenId id)
{
    const Screen *screen = shown.route(id);
    shown.serial++;
    shown.stack[shown.depth].id = id;
    shown.stack[shown.depth].screen = screen;
    focus_cancel_press();
    display_wake();
    if (screen->scroll != NULL)
        *screen->scroll = (Scroll){0};
    if (screen->enter != NULL)
        screen->enter();
}

void screen_stack_start(const Screen *(*route)(ScreenId id))
{
    shown.route = route;
    shown.stack[0].id = SCREEN_HOME;
    screen_show(SCREEN_HOME);
}

void screen_show(ScreenId id)
{
    shown.previous = screen_base_id();
    shown.depth = 0;
    shown.seconds = 0;
    shown.fading = false;
    enter(id);
}

void screen_fade_to(ScreenId id)
{
    screen_show(id);
    shown.fading = true;
}

void screen_open_dialog(ScreenId id, int focus)
{
    shown.stack[shown.depth].focus = focus_get();
    shown.depth = int_min(shown.depth + 1, DIALOGS_MAX);
    shown.dialog_seconds = 0;
    focus_set(focus);
    enter(id);
}

void screen_close_dialog(void)
{
    shown.depth = int_max(shown.depth - 1, 0);
    shown.serial++;
    focus_cancel_press();
    focus_set(shown.stack[shown.depth].focus);
}

int screen_serial(void)
{
    return shown.serial;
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

ScreenId screen_current_id(void)
{
    return shown.stack[shown.depth].id;
}

ScreenId screen_base_id(void)
{
    return shown.stack[0].id;
}

ScreenId screen_previous_id(void)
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

bool screen_event(const UiEvent *event)
{
    const Screen *screen = screen_current();
    if (event->command == COMMAND_BACK && screen->back != WIDGET_NONE) {
        screen->press(screen->back);
        return true;
    }
    return (screen->event != NULL && screen->event(event)) ||
           (screen->scroll != NULL && scroll_event(screen->scroll, event));
}

void screen_refresh(void)
{
    if (screen_base()->refresh != NULL)
        screen_base()->refresh();
}

void screen_update(float seconds)
{
    screen_refresh();
    shown.seconds += seconds;
    shown.dialog_seconds += seconds;
    if (screen_current()->scroll != NULL)
        scroll_update(screen_current()->scroll, seconds, 0);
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

    float away = shown.fading ? 1 - ease_out(screen_tween(0, FADE_SECONDS)) : 0;
    draw_push();
    if (!base->in_play) /* a field must not move under the hand */
        draw_move((Vec){away * (base->slides_from_left ? -SLIDE : SLIDE), 0});
    if (shown.depth > 0 && base->draw_behind != NULL)
        base->draw_behind();
    else
        base->draw();
    draw_pop();
    if (shown.depth > 0) {
        darken(0.7F);
        focus_clear_widgets();
        screen_current()->draw();
    }
    if (away > 0)
        darken(away);
}
