#include "app/leftover_input.h"

#include <stdlib.h>
#include <string.h>

#include "screens/common/screen_stack.h"
#include "screens/play/play_flow.h"
#include "session/now.h"

enum {
    DOUBLE_TAP_MS = 400, /* from the first tap's end to the second's start */
    DOUBLE_TAP_REACH = 40,
    RESTED_MS = 700, /* with no press, after which the player has seen that the run is over */
};

/* A key, a pad's button, a stick, or all the pointers together. */
typedef struct {
    int screen;  /* screen_serial when it last went down */
    bool played; /* it was used in the run that has just stopped */
} Source;

static struct {
    Source keys[SCAN_COUNT], buttons[PADS_MAX][PAD_BUTTON_COUNT], sticks[PADS_MAX], pointers;
} sources;

static int latest_key;    /* the one that text comes from */
static int64_t played_ms; /* when a source that has `played` was last pressed */

static struct {
    Vec at;
    int64_t ms;
    int screen, widget;
    bool down;
} last_tap;

void leftover_input_reset(void)
{
    memset(&sources, 0, sizeof sources);
    memset(&last_tap, 0, sizeof last_tap);
    latest_key = SCAN_NONE;
    played_ms = 0;
}

/* NULL for an event that is no press. */
static Source *source_of(const UiEvent *event)
{
    switch (event->type) {
    case DEVICE_KEY_DOWN: return &sources.keys[event->code];
    case DEVICE_PAD_DOWN: return &sources.buttons[event->id][event->code];
    case DEVICE_STICK: return event->command != COMMAND_NONE ? &sources.sticks[event->id] : NULL;
    case DEVICE_POINTER_DOWN: return &sources.pointers;
    default: return NULL;
    }
}

/* The clock may be set back. */
static bool within(int64_t then_ms, int length_ms)
{
    return llabs(now_unix_ms() - then_ms) < length_ms;
}

static bool is_held(int key)
{
    return input_state.keys[key] && sources.keys[key].screen != screen_serial();
}

static bool is_second_tap(Vec at)
{
    if (last_tap.down || !within(last_tap.ms, DOUBLE_TAP_MS) ||
        vec_length(vec_sub(at, last_tap.at)) > DOUBLE_TAP_REACH)
        return false;
    /* On the field of a run that is under way, it may be the start of a hold or a drag, and does no harm. */
    if (screen_current()->in_play && play_phase() != PLAY_READY && focus_widget_at(at) == WIDGET_NONE)
        return false;
    if (last_tap.screen != screen_serial())
        return true;
    return last_tap.widget != WIDGET_NONE && focus_widget_at(last_tap.at) != last_tap.widget;
}

static void forget_play(void)
{
    for (int key = 0; key < SCAN_COUNT; key++)
        sources.keys[key].played = false;
    for (int pad = 0; pad < PADS_MAX; pad++) {
        for (int button = 0; button < PAD_BUTTON_COUNT; button++)
            sources.buttons[pad][button].played = false;
        sources.sticks[pad].played = false;
    }
    sources.pointers.played = false;
}

static void note_press(Source *source)
{
    if (screen_current()->in_play)
        source->played = true;
    else if (!within(played_ms, RESTED_MS))
        forget_play();
    if (source->played)
        played_ms = now_unix_ms();
}

static bool is_continuing(const Source *source)
{
    return source->played && !screen_current()->in_play;
}

bool leftover_input_drops(const UiEvent *event)
{
    if (event->type == DEVICE_TEXT)
        return is_held(latest_key);
    if (event->type == DEVICE_KEY_DOWN)
        latest_key = event->code;
    if (event->repeat)
        return is_held(event->code);

    Source *source = source_of(event);
    if (source == NULL)
        return false;
    note_press(source);
    if (is_continuing(source) || (event->type == DEVICE_POINTER_DOWN && is_second_tap(event->at)))
        return true;
    source->screen = screen_serial();
    if (event->type == DEVICE_POINTER_DOWN) {
        last_tap.at = event->at;
        last_tap.screen = screen_serial();
        last_tap.widget = focus_widget_at(event->at);
        last_tap.down = true;
    }
    return false;
}

void leftover_input_note_delivered(const UiEvent *event)
{
    Source *source = source_of(event);
    if (last_tap.down && (event->type == DEVICE_POINTER_UP || event->type == DEVICE_POINTER_CANCEL)) {
        last_tap.down = false;
        last_tap.ms = now_unix_ms();
        bool pressed_a_way_out = last_tap.widget != WIDGET_NONE && last_tap.screen != screen_serial();
        if (pressed_a_way_out)
            source = &sources.pointers;
    }
    /* Whoever has just pressed pause knows that the run has stopped. */
    if (source != NULL && !screen_current()->in_play)
        source->played = false;
}
