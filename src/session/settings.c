#include "session/settings.h"

#include "session/saves.h"

#define LANGUAGE_SETTING "language"

static const char *const quality_names[] = {
    [QUALITY_AUTO] = "auto", [QUALITY_HIGH] = "high", [QUALITY_LOW] = "low"};

static const Param params[] = {
    WHOLE_PARAM(Settings, music, "percent", 70, 0, 100, "The music's volume"),
    WHOLE_PARAM(Settings, effects, "percent", 100, 0, 100, "The volume of sound effects"),
    WHOLE_PARAM(Settings, speed, "percent", 100, 50, 100, "How fast the action games run"),
    SWITCH_PARAM(Settings, muted, false, "Whether all sound is off"),
    SWITCH_PARAM(Settings, fullscreen, false, "Whether the arcade fills the screen"),
    SWITCH_PARAM(Settings, reduced_motion, false, "No shake, flashes or sliding"),
    SWITCH_PARAM(Settings, high_contrast, false, "Starker text, outlined controls and dimmed backdrops"),
    SWITCH_PARAM(Settings, large_text, false, "Whether small text is larger"),
    CHOICE_PARAM(Settings, quality, quality_names, QUALITY_AUTO, "The resolution of the picture"),
    WHOLE_PARAM(Settings, lag, "ms", 0, -250, 250, "How late presses come, in a stage that is a song"),
};

const ParamTable setting_params = PARAM_TABLE(params);

static struct {
    SettingDefaults defaults;
    Settings values;
    int revision; /* of the facts that they were read from */
} held;

void settings_start(SettingDefaults defaults)
{
    held.defaults = defaults;
    held.revision = -1;
}

const Settings *settings(void)
{
    if (held.revision == saves_revision())
        return &held.values;
    held.revision = saves_revision();
    params_reset(setting_params, &held.values);
    held.values.reduced_motion = held.defaults.reduced_motion;
    held.values.high_contrast = held.defaults.high_contrast;
    for (int i = 0; i < COUNT_OF(params); i++) {
        const char *saved = saves_setting(params[i].name);
        if (saved[0] != '\0') /* one that can't be read keeps its default */
            param_parse(&params[i], saved, &held.values, &(Error){""});
    }
    return &held.values;
}

void settings_choose(const char *name, int32_t value)
{
    const Param *param = params_find(setting_params, name);
    saves_put_setting(name, param_format(param, int_clamp(value, param->low, param->high)).text);
}

const Language *settings_language(void)
{
    const Language *saved = language_find(saves_setting(LANGUAGE_SETTING), &(Error){""});
    return saved != NULL && !held.defaults.language_is_forced ? saved : held.defaults.language;
}

void settings_choose_language(const Language *language)
{
    held.defaults.language_is_forced = false;
    saves_put_setting(LANGUAGE_SETTING, language->code);
}
