#include "app/app_internal.h"

#include "app/music.h"
#include "gfx/glyphs.h"
#include "gfx/kept.h"
#include "screens/common/dialog.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/common/text_prompt.h"
#include "screens/words/puzzle.h"
#include "session/current_run.h"
#include "session/session.h"
#include "session/settings.h"

/* Animations treat a longer gap between frames as this long. */
static const double FRAME_SECONDS_MAX = 0.1;

typedef struct {
    bool changed;   /* something happened that the last frame doesn't show */
    bool animating; /* the last frame asked for another */
    bool hidden;
    bool widgets_stale; /* the controls may have changed since they were listed */
    uint32_t sheets_ready;
    Label title;
} App;

static App app;

bool app_start(const AppOptions *options, Error *error)
{
    app = (App){.changed = true, .widgets_stale = true};
    display_resize(1280, 720, 1);
    input_state_reset(options->touch ? USING_TOUCH : USING_MOUSE);
    app_textures_lost();
    notice_close();
    if (!settings_start(options, error) || !session_start(options->entropy, error)) {
        app_stop();
        return false;
    }
    play.live = false;
    session_refresh();
    screen_show(&home_screen);
    return true;
}

void app_stop(void)
{
    puzzle_free();
    host_request_free();
    session_stop();
    strings_free();
}

void app_mark_changed(void)
{
    app.changed = true;
    app.widgets_stale = true;
    kept_forget();
}

void app_show_run(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    play_show_still(setup, inputs, input_count);
    app_mark_changed();
}

void app_resize(Viewport viewport)
{
    display_resize(viewport.width, viewport.height, viewport.density);
    glyphs_reset();
    app_mark_changed();
}

static Frame *draw(void)
{
    session_refresh();
    focus_begin_frame();
    draw_begin(display.width, display.height, display.scale);
    screen_draw();
    if (screen_current() != &play_screen)
        notice_draw();
    app.widgets_stale = false;
    return draw_end();
}

/* Events can come faster than frames. Each must meet the controls as the one before left them. */
void app_list_widgets(void)
{
    if (app.widgets_stale)
        draw();
}

static void toggle_mute(void)
{
    settings_choose("muted", !settings.muted);
    screen_sound("toggle");
}

static void deliver(const UiEvent *event)
{
    const Screen *screen = screen_current();
    if (screen != &play_screen && (event->type == DEVICE_POINTER_DOWN || event->command != COMMAND_NONE))
        notice_drop_toast();
    if (screen->event != NULL && screen->event(event))
        return;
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
}

bool app_event(const DeviceEvent *device_event)
{
    UiEvent event;
    if (!input_state_take(device_event, &event))
        return false;
    /* These press no control, so they need no fresh list of them. */
    bool passive = event.type == DEVICE_POINTER_MOVE || event.type == DEVICE_KEY_UP ||
                   event.type == DEVICE_PAD_UP || (event.type == DEVICE_STICK && event.command == COMMAND_NONE);
    if (event.type == DEVICE_HIDDEN || event.type == DEVICE_SHOWN)
        app.hidden = event.type == DEVICE_HIDDEN;
    if (event.type != DEVICE_HIDDEN && event.type != DEVICE_FOCUS_LOST)
        display_wake();
    if (!passive)
        app_list_widgets();

    const Screen *before = screen_current();
    deliver(&event);
    music_update(app.hidden);
    app.changed = true;
    app.widgets_stale = app.widgets_stale || screen_current() != before || (!passive && before != &play_screen);
    /* Function keys and the like stay the system's. */
    return event.type != DEVICE_KEY_DOWN || (event.code > SCAN_SPACE && event.code < SCAN_CAPS_LOCK) ||
           event.code <= SCAN_SPACE || event.command != COMMAND_NONE ||
           (event.code >= SCAN_HOME && event.code <= SCAN_PAGE_DOWN);
}

bool app_typing(void)
{
    return screen_current()->typing;
}

void app_set_text(const char *text)
{
    if (screen_current() == &prompt_screen) {
        text_prompt_set_text(text);
        focus_set(WIDGET_TEXT_FIELD);
    }
    app_mark_changed();
}

void app_supply_asset(Asset *asset, Bytes bytes)
{
    Error error;
    asset->bytes = bytes;
    asset->state = bytes.data != NULL ? ASSET_READY : ASSET_FAILED;
    if (str_starts_with(asset->path, "fonts/"))
        glyphs_reset();
    if (str_starts_with(asset->path, "text/")) {
        strings_load(strings_language(), &error);
        session.progress_revision = -1; /* the first player's name is a string */
    }
    app_mark_changed();
}

void app_set_partial(bool partial)
{
    session.partial = partial;
    app_mark_changed();
}

void app_name_key(Scancode key, const char *name)
{
    input_name_key(key, name);
    app_mark_changed();
}

/* A little above the screen's scale, as turned sprites blur. Phones are dense enough without, and short of memory.
 */
static float sheet_scale(void)
{
    return clamp(display.scale * 1.25F, 1.25F, display.shape == SHAPE_WIDE ? 3 : 2.5F);
}

void app_set_date(AppTime now)
{
    int32_t day = session_today();
    session.now.unix_ms = now.unix_ms;
    session.now.utc_offset_minutes = now.utc_offset_minutes;
    if (session_today() != day)
        app_mark_changed();
}

const Frame *app_frame(AppTime now)
{
    /* Time spent asleep is not time that anything moved in. */
    double seconds = app.animating ? (now.steady_ms - session.now.steady_ms) / 1000 : 0;
    app_set_date(now);
    session.now = now;
    if (app.hidden || !(app.changed || app.animating)) {
        app.animating = false;
        return NULL;
    }
    seconds = seconds < 0 ? 0 : seconds > FRAME_SECONDS_MAX ? FRAME_SECONDS_MAX : seconds;
    display_advance((float)seconds);
    if (screen_current() != &play_screen)
        notice_update((float)seconds);
    screen_update((float)seconds);

    Frame *frame = draw();
    if (glyphs_overflowed()) {
        glyphs_reset();
        frame = draw();
    }
    music_update(app.hidden);
    glyphs_hand_over(frame);
    frame->sheets_wanted = sprite_take_wanted();
    frame->sheet_scale = sheet_scale();
    app.changed = false;
    app.animating = display_take_animating();
    return frame;
}

void app_sheet_ready(int sheet, bool ready)
{
    app.sheets_ready = ready ? app.sheets_ready | 1U << sheet : app.sheets_ready & ~(1U << sheet);
    sprite_set_ready(app.sheets_ready);
    app_mark_changed();
}

void app_textures_lost(void)
{
    app.sheets_ready = 0;
    sprite_set_ready(0);
    glyphs_reset();
    app_mark_changed();
}

bool app_wants_fullscreen(void)
{
    session_refresh();
    return settings.fullscreen;
}

void app_note_fullscreen(bool fullscreen)
{
    if (app_wants_fullscreen() != fullscreen)
        settings_choose("fullscreen", fullscreen);
    app_mark_changed();
}

const char *app_title(void)
{
    const Screen *screen = screen_current()->place != NULL ? screen_current() : screen_base();
    app.title = screen->place != NULL ? label("%s · %s", screen->place().text, tr("app.name"))
                                      : label("%s", tr("app.name"));
    return app.title.text;
}
