#include "session/settings.h"

#include "audio/audio.h"
#include "base/assets.h"
#include "gfx/kept.h"
#include "gfx/text.h"
#include "session/session.h"
#include "ui/display.h"
#include "ui/strings.h"

static const Param keys[] = {
    WHOLE_PARAM(Settings, music, "percent", 70, 0, 100, "The music's volume"),
    WHOLE_PARAM(Settings, effects, "percent", 100, 0, 100, "The volume of sound effects"),
    WHOLE_PARAM(Settings, speed, "percent", 100, 50, 100, "How fast the action games run"),
    CHOICE_PARAM(Settings, language, language_codes, LANGUAGE_EN, "The language of the screens"),
    SWITCH_PARAM(Settings, muted, false, "Whether all sound is off"),
    SWITCH_PARAM(Settings, fullscreen, false, "Whether the arcade fills the screen"),
    SWITCH_PARAM(Settings, reduced_motion, false, "No shake, flashes or sliding"),
    SWITCH_PARAM(Settings, high_contrast, false, "Starker text, outlined controls and dimmed backdrops"),
    SWITCH_PARAM(Settings, large_text, false, "Whether small text is larger"),
};

const ParamTable setting_params = PARAM_TABLE(keys);

Settings settings;

static Settings defaults;
static bool language_is_forced; /* by a flag or the address, until the player chooses one */

bool settings_start(const AppOptions *options, Error *error)
{
    Language language = LANGUAGE_EN;
    language_is_forced = options->language != NULL;
    if (language_is_forced && !language_read(&language, options->language, error))
        return false;
    if (!language_is_forced && options->system_language != NULL)
        language_read(&language, label("%.2s", options->system_language).text, &(Error){""});
    params_reset(setting_params, &defaults);
    defaults.language = (int32_t)language;
    defaults.reduced_motion = options->reduced_motion;
    defaults.high_contrast = options->high_contrast;
    return strings_load(language, error);
}

static Label binding_name(const Game *game, int control, int slot)
{
    return label("%s.control.%d.%d", game->look.id, control, slot);
}

int binding_slot(Binding control, int slot)
{
    return slot == SLOT_PAD ? (int)control.pad : (int)control.keys[slot];
}

static void apply_binding(const Game *game, int index)
{
    Binding bound = game->controls[index];
    bool changed = false;
    for (int slot = 0; slot < SLOTS; slot++) {
        int64_t code = 0;
        if (!str_to_int(session_setting(binding_name(game, index, slot).text), &code) || code < 0 ||
            code >= (slot == SLOT_PAD ? (int)PAD_BUTTON_COUNT : (int)SCAN_COUNT))
            continue;
        changed = true;
        if (slot == SLOT_PAD)
            bound.pad = (PadButton)code;
        else
            bound.keys[slot] = (Scancode)code;
    }
    if (changed)
        binding_choose(&game->controls[index], bound);
}

void settings_apply(void)
{
    Error unset;
    settings = defaults;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (session_setting(keys[i].name)[0] != '\0')
            param_parse(&keys[i], session_setting(keys[i].name), &settings, &unset);
    }
    settings.language = language_is_forced ? defaults.language : settings.language;
    if (strings_language() != (Language)settings.language)
        strings_load((Language)settings.language, &unset);
    text_prepare(settings.language == LANGUAGE_RU ? U'я' : 'a');
    text_set_aids(settings.large_text, settings.high_contrast);
    display.reduced_motion = settings.reduced_motion;
    display.high_contrast = settings.high_contrast;
    audio_set_volumes(settings.muted ? 0 : (float)settings.music / 100,
                      settings.muted ? 0 : (float)settings.effects / 100);
    kept_forget();
    binding_reset_all();
    for (int game = 0; game < game_count; game++) {
        for (int i = 0; i < games[game]->control_count; i++)
            apply_binding(games[game], i);
    }
}

void settings_choose(const char *name, int32_t value)
{
    const Param *key = params_find(setting_params, name);
    language_is_forced = language_is_forced && !str_equal(name, "language");
    session_save_setting(name, param_format(key, int_clamp(value, key->low, key->high)).text);
}

void settings_bind(const Game *game, int control, int slot, int code)
{
    if (code != binding_slot(binding_chosen(&game->controls[control]), slot))
        session_save_setting(binding_name(game, control, slot).text, label("%d", code).text);
}
