#include "host/desktop/desktop.h"

#include <math.h>
#include <string.h>

#include "audio/commands.h"
#include "host/desktop/accessibility.h"
#include "host/desktop/database_sync.h"
#include "host/desktop/events.h"
#include "host/desktop/host_requests.h"
#include "host/desktop/idle.h"
#include "host/desktop/pack_files.h"
#include "host/desktop/pads.h"
#include "host/desktop/render.h"
#include "host/desktop/speaker.h"
#include "host/desktop/system.h"
#include "host/desktop/terminal.h"
#include "host/desktop/typing.h"
#include "host/desktop/window.h"

enum { CHORES_MS = 250 }; /* how often a still screen looks at a fading sound, a failed save or a pack's file */
enum { NEEDS_PATIENCE_MS = 200, POLL_GAP_MS_MAX = 100 };

typedef struct {
    Window window;
    Viewport viewport;
    Textures textures;
    Pads pads;
    Typing typing;
    WindowPlace place;
    double polled_ms; /* when events were last looked for */
    bool hidden, quitting, flaw_reported;
} Desktop;

/* ---- Events ---- */

static void send_event(Desktop *desktop, DeviceEvent event)
{
    if (event.type == DEVICE_HIDDEN || event.type == DEVICE_SHOWN)
        desktop->hidden = event.type == DEVICE_HIDDEN;
    app_event(&event);
    host_requests_run(&desktop->window);
}

static void send_text(Desktop *desktop, const SDL_TextInputEvent *input)
{
    DeviceEvent events[TYPING_EVENTS_MAX];
    int count = typing_text(&desktop->typing, input, events);
    for (int i = 0; i < count; i++)
        send_event(desktop, events[i]);
}

/* Left on, an input method would take the keys of the action games. */
static void follow_typing(void)
{
    if (app_typing() && !SDL_IsTextInputActive())
        SDL_StartTextInput();
    else if (!app_typing() && SDL_IsTextInputActive())
        SDL_StopTextInput();
}

static void name_keys(void)
{
    for (int key = SCAN_A; key <= SDL_SCANCODE_SLASH; key++) {
        Label name = events_key_name((Scancode)key);
        if (name.text[0] != '\0')
            app_name_key((Scancode)key, name.text);
    }
}

static void follow_size(Desktop *desktop)
{
    Viewport old = desktop->viewport, now = window_viewport(&desktop->window);
    desktop->viewport = now;
    if (now.width != old.width || now.height != old.height || now.density != old.density)
        app_resize(now);
}

static bool is_alt_enter(SDL_Keysym key)
{
    return key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0;
}

static bool is_fullscreen_key(SDL_Keysym key)
{
    return key.scancode == SDL_SCANCODE_F11 || is_alt_enter(key);
}

/* Does the host's own part. Returns whether the arcade should hear of the event too. */
static bool handle_for_host(Desktop *desktop, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: desktop->quitting = true; break; /* SDL sends this for SIGINT and SIGTERM too */
    case SDL_KEYMAPCHANGED: name_keys(); break;
    case SDL_TEXTINPUT: send_text(desktop, &event->text); break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        if (event->type == SDL_DROPFILE)
            host_open_file(event->drop.file);
        else
            app_paste(event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_KEYDOWN:
        if (event->key.keysym.scancode == SDL_SCANCODE_V && typing_holds_control(event->key.keysym)) {
            host_paste();
            return false;
        }
        if (is_fullscreen_key(event->key.keysym) && !event->key.repeat) {
            app_note_fullscreen(!app_wants_fullscreen());
            window_set_fullscreen(&desktop->window, app_wants_fullscreen());
        }
        return typing_key(&desktop->typing, &event->key, app_typing()) && !is_alt_enter(event->key.keysym);
    case SDL_KEYUP: return typing_key(&desktop->typing, &event->key, app_typing());
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: SDL_CaptureMouse(SDL_GetMouseState(NULL, NULL) != 0); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        textures_clear(&desktop->textures);
        app_textures_lost();
        break;
    case SDL_WINDOWEVENT:
        follow_size(desktop);
        window_place_follow(&desktop->place, desktop->window.handle);
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
            database_sync_refresh();
        break;
    default: break;
    }
    return true;
}

/* SDL dates an event by when it is polled, so all that is known is that it came since the last poll. */
static void handle_events(Desktop *desktop)
{
    double now_ms = system_steady_ms(),
           event_ms = (fmax(desktop->polled_ms, now_ms - POLL_GAP_MS_MAX) + now_ms) / 2;
    desktop->polled_ms = now_ms;
    app_set_date(system_time());
    follow_typing();
    for (SDL_Event event; SDL_PollEvent(&event); follow_typing()) {
        DeviceEvent translated;
        if (handle_for_host(desktop, &event) && (events_translate(&event, desktop->viewport, &translated) ||
                                                 pads_translate(&desktop->pads, &event, &translated))) {
            translated.steady_ms = event_ms;
            send_event(desktop, translated);
        }
    }
}

/* ---- The loop ---- */

static Rendering render_frame(Desktop *desktop, AppTime now, Error *error)
{
    Rendering rendering = desktop->hidden ? RENDER_UNCHANGED : render_app(&desktop->textures, now, error);
    if (rendering == RENDER_FLAWED && !desktop->flaw_reported) {
        terminal_complain("pentacade: %s\n", error->message);
        desktop->flaw_reported = true;
    }
    return rendering;
}

/* Drivers may promise vsync and not wait. Rounding down keeps this from making one that does wait miss a frame. */
static void cap_frame_rate(Desktop *desktop, double started_ms)
{
    double due_ms = started_ms + window_refresh_ms(&desktop->window);
    /* Presses that are timed to music are dated and sounded within a millisecond, and not at the next frame. */
    while (audio_is_timed() && due_ms - system_steady_ms() >= 2) {
        handle_events(desktop);
        speaker_update();
        SDL_Delay(1);
    }
    double spare_ms = due_ms - system_steady_ms();
    if (spare_ms >= 1)
        SDL_Delay((Uint32)spare_ms);
}

static bool run_loop(Desktop *desktop, Error *error)
{
    for (handle_events(desktop); !desktop->quitting; handle_events(desktop)) {
        AppTime now = system_time();
        Rendering rendering = render_frame(desktop, now, error);
        if (rendering == RENDER_FAILED)
            return false;
        bool sounding = speaker_update(); /* before presenting, which may wait for the screen */
        if (rendering != RENDER_UNCHANGED)
            SDL_RenderPresent(desktop->window.renderer);
        bool has_news = pack_files_update();
        has_news = database_sync_update() || has_news;
        window_set_title(&desktop->window, app_title());
        int timeout_ms = idle_follow_picture(rendering != RENDER_UNCHANGED, desktop->hidden, now.steady_ms);
        if (sounding || database_sync_pending() || pack_files_watching())
            timeout_ms = CHORES_MS;
        if (rendering != RENDER_UNCHANGED)
            cap_frame_rate(desktop, now.steady_ms);
        else if (!has_news)
            idle_wait(timeout_ms, desktop->hidden);
    }
    return true;
}

static bool play(Desktop *desktop, const DesktopOptions *options, Error *error)
{
    desktop->textures.renderer = desktop->window.renderer;
    app_set_graphics((Graphics){.surface_side_max = surfaces_side_max(desktop->window.renderer),
                                .refresh_ms = (float)window_refresh_ms(&desktop->window)});
    follow_size(desktop);
    name_keys();
    app_reserve_key(SCAN_F11);
    database_sync_open(options->data_folder);
    app_set_date(system_time());
    if (app_wants_fullscreen())
        window_set_fullscreen(&desktop->window, true);
    pack_files_open(database_sync_folder(), options->request.pack_file);
    bool played = app_open(&options->request, error) == APP_OPENED;
    if (played && options->replay_file != NULL) {
        played = app_open_file(options->replay_file, options->replay, error);
        if (played)
            app_watch();
    }
    if (played) {
        pads_start();
        played = speaker_open(error) && run_loop(desktop, error);
        send_event(desktop, (DeviceEvent){DEVICE_HIDDEN}); /* which suspends a run */
        SDL_HideWindow(desktop->window.handle);
        window_place_write(&desktop->place, options->data_folder);
    }
    database_sync_close();
    speaker_close();
    pads_close(&desktop->pads);
    textures_clear(&desktop->textures);
    return played;
}

bool desktop_run(const DesktopOptions *options, Error *error)
{
    AppOptions start = {.entropy = system_entropy(),
                        .language = options->language,
                        .system_language = system_language(),
                        .utc_offset_minutes_at = system_utc_offset_minutes};
    accessibility_ask();
    Desktop desktop = {.place = window_place_read(options->data_folder)};
    bool has_window = window_open(&desktop.window, desktop.place, error);
    accessibility_read(NEEDS_PATIENCE_MS, &start);
    bool played = has_window && app_start(&start, error) && play(&desktop, options, error);
    window_close(&desktop.window);
    app_stop();
    return played;
}
