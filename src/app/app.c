#include "app/app.h"

#include "app/apply_settings.h"
#include "app/follow_packs.h"
#include "app/leftover_input.h"
#include "app/music.h"
#include "app/picture.h"
#include "app/redraw.h"
#include "app/routes.h"
#include "gfx/glyphs.h"
#include "gfx/still.h"
#include "screens/common/feat_news.h"
#include "screens/common/game_mode.h"
#include "screens/common/notice.h"
#include "screens/common/screen_stack.h"
#include "screens/dialogs/import_dialog.h"
#include "screens/play/play_flow.h"
#include "session/now.h"
#include "session/packs.h"
#include "session/session.h"
#include "session/settings.h"

/* Animations treat a longer gap between frames as this long. To a run's clock, it is still a stall. */
static const double FRAME_SECONDS_MAX = 0.16;

typedef struct {
    bool changed;   /* something happened that the last frame doesn't show */
    bool animating; /* the last frame asked for another */
    bool hidden;
    bool widgets_stale; /* the controls may have changed since they were listed */
    double steady_ms;   /* of the last frame */
    Label title;
} App;

static App app;

static bool read_defaults(SettingDefaults *defaults, const AppOptions *options, Error *error)
{
    *defaults = (SettingDefaults){.language_is_forced = options->language != NULL,
                                  .reduced_motion = options->reduced_motion,
                                  .high_contrast = options->high_contrast};
    if (defaults->language_is_forced) {
        defaults->language = language_find(options->language, error);
        return defaults->language != NULL;
    }
    if (options->system_language != NULL)
        defaults->language = language_find(label("%.2s", options->system_language).text, error);
    if (defaults->language == NULL)
        defaults->language = &languages[0];
    return true;
}

bool app_start(const AppOptions *options, Error *error)
{
    app = (App){.changed = true, .widgets_stale = true};
    display_resize(1280, 720, 1);
    input_state_reset(options->touch ? USING_TOUCH : USING_MOUSE);
    picture_start();
    notice_close();
    feat_news_reset();
    host_traits_set(options->traits);
    leftover_input_reset();

    SettingDefaults defaults;
    if (!read_defaults(&defaults, options, error) || !strings_load(defaults.language, error) ||
        !session_start(options->entropy, defaults, error)) {
        app_stop();
        return false;
    }
    now_set_zone(options->utc_offset_minutes_at);
    apply_settings();
    screen_stack_start(route_to);
    return true;
}

void app_stop(void)
{
    for (int i = 0; i < registry_count; i++) {
        if (registry[i].mode->stop != NULL)
            registry[i].mode->stop();
    }
    import_dialog_free();
    session_stop();
    strings_free();
}

void app_mark_changed(void)
{
    app.changed = true;
    app.widgets_stale = true;
}

void app_after_event(bool widgets_changed)
{
    apply_settings();
    music_update(app.hidden, app.steady_ms);
    app.changed = true;
    app.widgets_stale = app.widgets_stale || widgets_changed;
}

float app_seconds_after_frame(double steady_ms)
{
    double seconds = (steady_ms - app.steady_ms) / 1000;
    return steady_ms != 0 && app.animating ? (float)fmax(fmin(seconds, FRAME_SECONDS_MAX), -FRAME_SECONDS_MAX) : 0;
}

void app_set_hidden(bool hidden)
{
    app.hidden = hidden;
}

void app_show_run(const Recording *recording)
{
    play_show_still(recording);
    app_mark_changed();
}

void app_resize(Viewport viewport)
{
    display_resize(viewport.width, viewport.height, viewport.density);
    glyphs_reset();
    app_mark_changed();
}

/* Facts can change between any two calls, as other windows save. This comes first, so that drawing changes nothing.
 */
static void follow_facts(void)
{
    apply_settings();
    follow_kept_packs();
}

static void draw(void)
{
    focus_begin_frame();
    screen_draw();
    if (!screen_current()->in_play)
        notice_draw();
    app.widgets_stale = false;
}

/* Events can come faster than frames. Each must meet the controls as the one before left them. */
void app_list_widgets(void)
{
    if (!app.widgets_stale)
        return;
    follow_facts();
    picture_rehearse(draw);
}

Asset *app_take_wanted_asset(void)
{
    apply_settings();
    return asset_take_wanted();
}

void app_supply_asset(Asset *asset, Bytes bytes)
{
    Error error;
    asset->bytes = bytes;
    asset->state = bytes.data != NULL ? ASSET_READY : ASSET_FAILED;
    if (str_starts_with(asset->path, "fonts/"))
        glyphs_reset();
    if (str_starts_with(asset->path, "text/"))
        strings_load(strings_language(), &error);
    if (str_starts_with(asset->path, "levels/"))
        packs_take_grids();
    stills_forget();
    app_mark_changed();
}

void app_reserve_key(Scancode key)
{
    input_reserve_key(key);
}

void app_name_key(Scancode key, const char *name)
{
    input_name_key(key, name);
    stills_forget();
    app_mark_changed();
}

void app_set_date(AppTime now)
{
    int32_t day = now_today();
    now_set(now.unix_ms, now.utc_offset_minutes);
    if (now_today() != day)
        app_mark_changed();
}

const Frame *app_frame(AppTime now)
{
    /* Time spent asleep is not time that anything moved in. */
    double ms = app.animating ? fmax(now.steady_ms - app.steady_ms, 0) : 0;
    app_set_date(now);
    app.steady_ms = now.steady_ms;
    if (app.hidden || !(app.changed || app.animating)) {
        app.animating = false;
        return NULL;
    }
    double seconds = fmin(ms / 1000, FRAME_SECONDS_MAX);
    apply_settings();
    display_advance((float)seconds);
    if (!screen_current()->in_play)
        notice_update((float)seconds);
    screen_update((float)seconds);
    feat_news_update();

    follow_facts();
    const Frame *frame = picture_make(draw, (float)ms);
    music_update(app.hidden, app.steady_ms);
    app.changed = false;
    app.animating = display_take_animating();
    return frame;
}

void app_set_graphics(Graphics graphics)
{
    picture_set_graphics(graphics);
    app_mark_changed();
}

void app_sheet_ready(int sheet, bool ready)
{
    picture_set_sheet_ready(sheet, ready);
    app_mark_changed();
}

void app_textures_lost(void)
{
    picture_forget_textures();
    app_mark_changed();
}

bool app_wants_fullscreen(void)
{
    return settings()->fullscreen;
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
    app.title =
        screen->place != NULL ? label("%s · %s", screen->place().text, tr("app.name")) : label_of(tr("app.name"));
    return app.title.text;
}
