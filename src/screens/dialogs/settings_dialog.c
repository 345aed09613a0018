/* The settings dialog. */
#include "screens/common/dialog.h"
#include "session/host_request.h"
#include "session/host_traits.h"
#include "session/selection.h"
#include "session/settings.h"

enum { CONTROLS = 1, ABOUT, CALIBRATION, LANGUAGE_BEFORE, LANGUAGE_AFTER, FIRST_SETTING = 100, PERCENT_STEP = 10 };

/* A setting has two ids, for a step down and a step up. A switch uses the second. */
static void change(const Param *param, bool up)
{
    int32_t value = param_get(param, settings());
    value = param->type == PARAM_CHOICE ? (value + (up ? 1 : param->high)) % (param->high + 1)
                                        : value + (up ? PERCENT_STEP : -PERCENT_STEP);
    settings_choose(param->name, value);
    if (str_equal(param->name, "fullscreen"))
        host_request_send(REQUEST_FULLSCREEN, value != 0 ? "on" : "off", "");

    screen_sound("toggle");
}

static void change_language(int step)
{
    settings_choose_language(
        &languages[(settings_language() - languages + step + language_count) % language_count]);
    selection_follow_language();
    screen_sound("toggle");
}

static void press(int widget)
{
    if (widget >= FIRST_SETTING)
        change(&setting_params.params[(widget - FIRST_SETTING) / 2], (widget - FIRST_SETTING) % 2 == 1);
    else if (widget == LANGUAGE_BEFORE || widget == LANGUAGE_AFTER)
        change_language(widget == LANGUAGE_BEFORE ? -1 : 1);
    else if (widget == CALIBRATION)
        dialog_open(DIALOG_CALIBRATION, WIDGET_CLOSE);
    else
        dialog_open(widget == CONTROLS ? DIALOG_BINDINGS : DIALOG_ABOUT, WIDGET_CLOSE);
}

static void draw_setting(Rect *rest, const char *setting)
{
    const Param *param = params_find(setting_params, setting);
    const char *name = tr_named("settings.%s", setting);
    int id = FIRST_SETTING + 2 * (int)(param - setting_params.params), value = param_get(param, settings());
    if (param->choices == param_switch_names)
        dialog_switch(rest, id + 1, name, value != 0);
    else if (param->type == PARAM_CHOICE)
        dialog_stepper(rest, id, name, tr(label("settings.%s.%s", setting, param->choices[value]).text));
    else
        dialog_stepper(rest, id, name, tr_count("format.percent", value).text);
}

static void draw_body(Rect *rest)
{
    bool tall = display.shape == SHAPE_TALL;
    Rect first = tall ? *rest : rect_column(*rest, 0, 2, 20), second = tall ? *rest : rect_column(*rest, 1, 2, 20);
    dialog_stepper(&first, LANGUAGE_BEFORE, tr("settings.language"), settings_language()->name);
    draw_setting(&first, "music");
    draw_setting(&first, "effects");
    draw_setting(&first, "speed");
    dialog_text(&first, tr("settings.speed_note"), COLOUR_MUTED);
    dialog_button(&first, CALIBRATION, tr("calibration.title"), SPRITE_ICON_TARGET, 0);
    second.y = tall ? first.y : second.y;
    if (!host_traits().lacks_fullscreen)
        draw_setting(&second, "fullscreen");
    draw_setting(&second, "quality");
    draw_setting(&second, "reduced_motion");
    draw_setting(&second, "high_contrast");
    draw_setting(&second, "large_text");
    rest->y = greater(first.y, second.y);
    if (host_traits().is_ios) {
        dialog_text(rest, tr("settings.silent_switch"), COLOUR_MUTED);
        dialog_text(rest, tr("settings.home_screen"), COLOUR_MUTED);
    }
    Rect row = dialog_row(rest);
    BUTTON(CONTROLS, rect_column(row, 0, 2, tall ? 8 : 20), tr("bindings.title"), SPRITE_ICON_KEYS);
    BUTTON(ABOUT, rect_column(row, 1, 2, tall ? 8 : 20), tr("about.title"), SPRITE_ICON_HELP);
}

static void enter(void)
{
    focus_set(LANGUAGE_AFTER);
}

static void draw(void)
{
    dialog_draw(tr("settings.title"), 820, draw_body);
}

const Screen settings_dialog = {
    .name = "settings",
    .enter = enter,
    .event = dialog_event,
    .press = press,
    .update = dialog_update,
    .draw = draw,
};
