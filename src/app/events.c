/* The way of an event from the host to the screen, and from there to the control that it presses. */
#include "app/app.h"
#include "app/leftover_input.h"
#include "app/redraw.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "session/pair.h"
#include "session/settings.h"

static void toggle_mute(void)
{
    settings_choose("muted", !settings()->muted);
    screen_sound("toggle");
}

/* Returns whether the screen took the event for itself. */
static bool deliver(const UiEvent *event)
{
    const Screen *screen = screen_current();
    if (!screen->in_play && (event->type == DEVICE_POINTER_DOWN || event->command != COMMAND_NONE))
        notice_drop_toast();
    if (screen_event(event))
        return true;
    bool mutes = event->type == DEVICE_KEY_DOWN && event->code == SCAN_M && !event->repeat && !screen->typing;
    int pressed = mutes ? WIDGET_SOUND : focus_event(event);
    if (pressed == WIDGET_NOTICE)
        notice_close();
    else if (pressed == WIDGET_CLOSE)
        dialog_close();
    else if (pressed == WIDGET_SOUND)
        toggle_mute();
    else if (pressed != WIDGET_NONE && screen->press != NULL)
        screen->press(pressed);
    return false;
}

/* Letters, digits, signs and the keys that move about. Function keys and the like stay the system's. */
static bool is_ordinary_key(const UiEvent *event)
{
    return event->code < SCAN_CAPS_LOCK || (event->code >= SCAN_HOME && event->code <= SCAN_PAGE_DOWN) ||
           event->command != COMMAND_NONE;
}

bool app_event(const DeviceEvent *device_event)
{
    UiEvent event;
    if (!input_state_take(device_event, &event))
        return false;
    event.after_frame_seconds = app_seconds_after_frame(device_event->steady_ms);
    /* These press no control, so they need no fresh list of them. */
    bool passive = event.type == DEVICE_POINTER_MOVE || event.type == DEVICE_KEY_UP ||
                   event.type == DEVICE_PAD_UP || (event.type == DEVICE_STICK && event.command == COMMAND_NONE);
    if (event.type == DEVICE_PAD_GONE)
        pair_lose(controller_of_pad(event.id));
    if (event.type == DEVICE_HIDDEN || event.type == DEVICE_SHOWN)
        app_set_hidden(event.type == DEVICE_HIDDEN);
    if (event.type != DEVICE_HIDDEN && event.type != DEVICE_FOCUS_LOST)
        display_wake();
    if (!passive) {
        screen_refresh();
        app_list_widgets();
    }

    ScreenId before = screen_current_id();
    bool was_in_play = screen_current()->in_play;
    bool tabs_out = !was_in_play && focus_would_wrap(event.command), taken = false;
    if (!leftover_input_drops(&event)) {
        taken = deliver(&event);
        leftover_input_note_delivered(&event);
    }
    app_after_event(screen_current_id() != before || (!passive && !was_in_play));
    if (event.type != DEVICE_KEY_DOWN)
        return true;
    return !tabs_out && !input_key_is_reserved((Scancode)event.code) && (taken || is_ordinary_key(&event));
}

bool app_typing(void)
{
    return screen_current()->typing;
}

void app_set_text(const char *text)
{
    if (screen_current()->text_field != NULL) {
        screen_current()->text_field->set(text);
        focus_set(WIDGET_TEXT_FIELD);
    }
    app_mark_changed();
}
