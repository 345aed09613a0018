/* The settings dialog. */
#include "screens/common/dialog.h"
#include "session/host_request.h"
#include "session/session.h"
#include "session/settings.h"

enum { CONTROLS = 1, ABOUT, FIRST_KEY = 100, PERCENT_STEP = 10 };

/* A key has two ids, for a step down and a step up. A switch uses the second. */
static void change(const Param *param, bool up)
{
    int32_t value = param_get(param, &settings);
    value = param->type == PARAM_CHOICE ? (value + (up ? 1 : param->high)) % (param->high + 1)
                                        : value + (up ? PERCENT_STEP : -PERCENT_STEP);
    settings_choose(param->name, value);
    if (str_equal(param->name, "fullscreen"))
        host_request_send(REQUEST_FULLSCREEN, value != 0 ? "on" : "off", "");
    if (str_equal(param->name, "language") && screen_base() == &home_screen)
        session_restore_packs();
    screen_sound("toggle");
}

static void press(int widget)
{
    if (widget >= FIRST_KEY)
        change(&setting_params.params[(widget - FIRST_KEY) / 2], (widget - FIRST_KEY) % 2 == 1);
    else
        dialog_open(widget == CONTROLS ? &bindings_screen : &about_screen, WIDGET_CLOSE);
}

static void draw_switch(Rect *rest, int id, const char *name, bool on)
{
    Rect row =
        dialog_list_row(rest, id, label("%s: %s", name, tr(on ? "settings.on" : "settings.off")).text, false);
    Rect track = rect_around(rect_centre(cut_right(&row, 52, 8)), 52, 28);
    Vec knob = rect_at(rect_inset(track, 14, 0), on ? 1 : 0, 0.5F);
    shape_round(track, 14, on ? COLOUR_GOOD : COLOUR_INK);
    shape_disc(knob, 11, on ? COLOUR_INK : COLOUR_MUTED);
    if (on)
        sprite_fit(SPRITE_ICON_CHECK, rect_around(knob, 13, 13), COLOUR_GOOD);
    DRAW_TEXT(name, row, TEXT_BODY, COLOUR_TEXT);
}

static void draw_key(Rect *rest, const char *key_name)
{
    const Param *param = params_find(setting_params, key_name);
    const char *name = tr_named("settings.%s", key_name);
    int id = FIRST_KEY + 2 * (int)(param - setting_params.params), value = param_get(param, &settings);
    if (param->choices == param_switch_names) {
        draw_switch(rest, id + 1, name, value != 0);
        return;
    }
    Rect row = dialog_row(rest);
    Label shown = param->type == PARAM_CHOICE ? label("%s", tr_named("language.%s", param->choices[value]))
                                              : tr_count("format.percent", value);
    stepper_draw(id, cut_right(&row, 2 * row.h + 92, 6), name, shown.text);
    cut_left(&row, 10, 0);
    DRAW_TEXT(name, row, TEXT_BODY, COLOUR_TEXT);
}

static void draw_body(Rect *rest)
{
    bool tall = display.shape == SHAPE_TALL;
    Rect first = tall ? *rest : rect_column(*rest, 0, 2, 20), second = tall ? *rest : rect_column(*rest, 1, 2, 20);
    draw_key(&first, "language");
    draw_key(&first, "music");
    draw_key(&first, "effects");
    draw_key(&first, "speed");
    dialog_text(&first, tr("settings.speed_note"), COLOUR_MUTED);
    second.y = tall ? first.y : second.y;
    draw_key(&second, "fullscreen");
    draw_key(&second, "reduced_motion");
    draw_key(&second, "high_contrast");
    draw_key(&second, "large_text");
    rest->y = greater(first.y, second.y);
    Rect row = dialog_row(rest);
    BUTTON(CONTROLS, rect_column(row, 0, 2, tall ? 8 : 20), tr("bindings.title"), SPRITE_ICON_KEYS);
    BUTTON(ABOUT, rect_column(row, 1, 2, tall ? 8 : 20), tr("about.title"), SPRITE_ICON_HELP);
}

static void enter(void)
{
    focus_set(FIRST_KEY + 2 * (int)(params_find(setting_params, "language") - setting_params.params) + 1);
}

static void draw(void)
{
    dialog_draw(tr("settings.title"), 820, draw_body);
}

const Screen settings_screen = {"settings", enter, dialog_event, press, dialog_update, draw};
