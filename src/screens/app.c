#include "screens/app.h"

#include "audio/audio.h"
#include "gfx/glyphs.h"
#include "screens/notice.h"
#include "screens/play.h"
#include "screens/screen.h"
#include "screens/session.h"

/* Animations treat a longer gap between frames as this long. */
static const double FRAME_SECONDS_MAX = 0.1;

typedef struct {
    bool changed;   /* something happened that the last frame doesn't show */
    bool animating; /* the last frame asked for another */
    bool hidden;
    bool widgets_stale; /* the controls may have changed since they were listed */
    bool showing_write_failure;
    uint32_t sheets_ready;
    Label title;
} App;

static App app;

bool app_start(const AppOptions *options, Error *error)
{
    app = (App){.changed = true, .widgets_stale = true};
    display.reduced_motion = options->reduced_motion;
    display_resize(1280, 720, 1);
    devices_reset(options->touch ? USING_TOUCH : USING_MOUSE);
    app_textures_lost();
    notice_close();
    if (!strings_load(options->language != NULL ? options->language : DEFAULT_LANGUAGE, error) ||
        !audio_load(error) || !session_start(options->entropy, error)) {
        app_stop();
        return false;
    }
    screen_show(&home_screen);
    return true;
}

void app_stop(void)
{
    session_stop();
    strings_free();
}

static void mark_changed(void)
{
    app.changed = true;
    app.widgets_stale = true;
}

void app_show_run(const RunSetup *setup, const Input *inputs, int32_t input_count)
{
    play_show_still(setup, inputs, input_count);
    mark_changed();
}

void app_resize(Viewport viewport)
{
    display_resize(viewport.width, viewport.height, viewport.density);
    glyphs_reset();
    mark_changed();
}

static Frame *draw(void)
{
    session_refresh();
    focus_clear_widgets();
    draw_begin(display.width, display.height, display.scale);
    screen_draw();
    if (screen_current() != &play_screen)
        notice_draw();
    app.widgets_stale = false;
    return draw_end();
}

/* Events can come faster than frames. Each must meet the controls as the one before left them. */
static void list_widgets(void)
{
    if (app.widgets_stale)
        draw();
}

static void deliver(const UiEvent *event)
{
    const Screen *screen = screen_current();
    if (screen->event != NULL && screen->event(event))
        return;
    int pressed = focus_event(event);
    if (pressed == WIDGET_NOTICE)
        notice_close();
    else if (pressed != WIDGET_NONE && screen->press != NULL)
        screen->press(pressed);
}

bool app_event(const DeviceEvent *device_event)
{
    UiEvent event;
    if (!devices_take(device_event, &event))
        return false;
    bool continuous =
        event.type == DEVICE_POINTER_MOVE || (event.type == DEVICE_STICK && event.command == COMMAND_NONE);
    if (event.type == DEVICE_HIDDEN || event.type == DEVICE_SHOWN)
        app.hidden = event.type == DEVICE_HIDDEN;
    if (event.type != DEVICE_HIDDEN && event.type != DEVICE_FOCUS_LOST)
        display_wake();
    if (!continuous)
        list_widgets();

    const Screen *before = screen_current();
    deliver(&event);
    app.changed = true;
    app.widgets_stale = app.widgets_stale || screen_current() != before || (!continuous && before != &play_screen);
    /* Function keys and the like stay the system's. */
    return event.type != DEVICE_KEY_DOWN || event.code <= SCAN_SPACE || event.command != COMMAND_NONE ||
           (event.code >= SCAN_HOME && event.code <= SCAN_PAGE_DOWN);
}

void app_name_key(Scancode key, const char *name)
{
    devices_name_key(key, name);
    mark_changed();
}

/* A little above the screen's scale, as turned sprites blur. Phones are dense enough without, and short of memory.
 */
static float sheet_scale(void)
{
    return clamp(display.scale * 1.25F, 1.25F, display.shape == SHAPE_WIDE ? 3 : 2.5F);
}

const Frame *app_frame(AppTime now)
{
    /* Time spent asleep is not time that anything moved in. */
    double seconds = app.animating ? (now.steady_ms - session.now.steady_ms) / 1000 : 0;
    session.now = now;
    if (app.hidden || !(app.changed || app.animating)) {
        app.animating = false;
        return NULL;
    }
    seconds = seconds < 0 ? 0 : seconds > FRAME_SECONDS_MAX ? FRAME_SECONDS_MAX : seconds;
    display_advance((float)seconds);
    screen_update((float)seconds);

    Frame *frame = draw();
    if (glyphs_overflowed()) {
        glyphs_reset();
        frame = draw();
    }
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
    mark_changed();
}

void app_textures_lost(void)
{
    app.sheets_ready = 0;
    sprite_set_ready(0);
    glyphs_reset();
    mark_changed();
}

const char *app_title(void)
{
    const Screen *screen = screen_current();
    app.title = screen->place != NULL ? label("%s · %s", screen->place().text, tr("app.name"))
                                      : label("%s", tr("app.name"));
    return app.title.text;
}

static void describe_text(Buffer *json, const char *before, const char *text)
{
    buffer_add_text(json, before);
    buffer_add_json(json, text);
}

static void describe_rect(Buffer *json, Rect rect)
{
    buffer_format(json, "\"x\":%ld,\"y\":%ld,\"width\":%ld,\"height\":%ld}", lroundf(rect.x * display.scale),
                  lroundf(rect.y * display.scale), lroundf(rect.w * display.scale),
                  lroundf(rect.h * display.scale));
}

void app_describe(Buffer *json)
{
    list_widgets();
    const ListedWidget *focused = focus_find(focus_get());
    describe_text(json, "{\"screen\":", screen_current()->name);
    describe_text(json, ",\"title\":", app_title());
    describe_text(json, ",\"notice\":", notice_text());
    describe_text(json, ",\"focus\":", focused != NULL ? focused->name.text : "");
    if (screen_current() == &play_screen) {
        buffer_format(json, ",\"ticks\":%d,\"score\":%d,\"field\":{", play.stage.run.ticks,
                      play.stage.run.status.score);
        describe_rect(json, play_field());
    }
    buffer_add_text(json, ",\"widgets\":[");
    for (int i = 0, listed = 0; i < focus_widget_count(); i++) {
        if (focus_widget(i)->widget.inert)
            continue;
        describe_text(json, listed++ > 0 ? ",{\"label\":" : "{\"label\":", focus_widget(i)->name.text);
        buffer_add_text(json, ",");
        describe_rect(json, focus_widget(i)->widget.rect);
    }
    buffer_add_text(json, "]}");
}

void app_load_fact(const Fact *fact)
{
    if (ledger_join(&session.ledger, fact))
        mark_changed();
}

int app_unsaved_count(void)
{
    return session.ledger.unsaved_count;
}

const Fact *app_unsaved_fact(int index)
{
    return &session.ledger.unsaved[index];
}

void app_facts_saved(int count)
{
    ledger_confirm(&session.ledger, count);
    if (app.showing_write_failure) {
        app.showing_write_failure = false;
        notice_close();
        mark_changed();
    }
}

void app_storage_problem(StorageProblem problem, const char *detail)
{
    static const char *const names[] = {"storage.write_failed", "storage.unavailable", "storage.newer",
                                        "storage.damaged"};
    /* A retry that fails again doesn't bring back a notice that the player has closed. */
    if (problem == STORAGE_WRITE_FAILED && app.showing_write_failure)
        return;
    app.showing_write_failure = problem == STORAGE_WRITE_FAILED;
    Error text;
    fail(&text, "%s%s%s", tr(names[problem]), detail[0] != '\0' ? "\n" : "", detail);
    notice_show(text.message);
    mark_changed();
}
