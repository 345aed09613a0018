#include "session/settings.h"

#include "audio/audio.h"
#include "base/assets.h"
#include "gfx/kept.h"
#include "gfx/text.h"
#include "session/session.h"
#include "ui/display.h"
#include "ui/strings.h"

static const Key keys[] = {
    WHOLE_KEY(Preferences, music, "percent", 70, 0, 100, "The music's volume"),
    WHOLE_KEY(Preferences, effects, "percent", 100, 0, 100, "The volume of sound effects"),
    WHOLE_KEY(Preferences, speed, "percent", 100, 50, 100, "How fast the action games run"),
    CHOICE_KEY(Preferences, language, language_codes, LANGUAGE_EN, "The language of the screens"),
    SWITCH_KEY(Preferences, muted, false, "Whether all sound is off"),
    SWITCH_KEY(Preferences, fullscreen, false, "Whether the arcade fills the screen"),
    SWITCH_KEY(Preferences, reduced_motion, false, "No shake, flashes or sliding"),
    SWITCH_KEY(Preferences, high_contrast, false, "Starker text, outlined controls and dimmed backdrops"),
    SWITCH_KEY(Preferences, large_text, false, "Whether small text is larger"),
};

const KeyTable preference_keys = KEY_TABLE(keys);

Preferences preferences;

static Preferences defaults;
static bool language_is_forced; /* by a flag or the address, until the player chooses one */

bool preferences_start(const AppOptions *options, Error *error)
{
    Language language = LANGUAGE_EN;
    language_is_forced = options->language != NULL;
    if (language_is_forced && !language_read(&language, options->language, error))
        return false;
    if (!language_is_forced && options->system_language != NULL)
        language_read(&language, label("%.2s", options->system_language).text, &(Error){""});
    keys_reset(preference_keys, &defaults);
    defaults.language = (int32_t)language;
    defaults.reduced_motion = options->reduced_motion;
    defaults.high_contrast = options->high_contrast;
    return strings_load(language, error);
}

static Label binding_name(const Game *game, int control, int slot)
{
    return label("%s.control.%d.%d", game->look.id, control, slot);
}

int control_slot(Control control, int slot)
{
    return slot == SLOT_PAD ? (int)control.pad : (int)control.keys[slot];
}

static void apply_binding(const Game *game, int index)
{
    Control bound = game->controls[index];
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
        control_bind(&game->controls[index], bound);
}

void preferences_apply(void)
{
    Error unset;
    preferences = defaults;
    for (int i = 0; i < COUNT_OF(keys); i++) {
        if (session_setting(keys[i].name)[0] != '\0')
            key_parse(&keys[i], session_setting(keys[i].name), &preferences, &unset);
    }
    preferences.language = language_is_forced ? defaults.language : preferences.language;
    if (strings_language() != (Language)preferences.language)
        strings_load((Language)preferences.language, &unset);
    text_prepare(preferences.language == LANGUAGE_RU ? U'я' : 'a');
    text_set_aids(preferences.large_text, preferences.high_contrast);
    display.reduced_motion = preferences.reduced_motion;
    display.high_contrast = preferences.high_contrast;
    audio_set_volumes(preferences.muted ? 0 : (float)preferences.music / 100,
                      preferences.muted ? 0 : (float)preferences.effects / 100);
    kept_forget();
    control_unbind_all();
    for (int game = 0; game < game_count; game++) {
        for (int i = 0; i < games[game]->control_count; i++)
            apply_binding(games[game], i);
    }
}

void preferences_choose(const char *name, int32_t value)
{
    const Key *key = keys_find(preference_keys, name);
    language_is_forced = language_is_forced && !str_equal(name, "language");
    session_save_setting(name, key_format(key, int_clamp(value, key->low, key->high)).text);
}

void preferences_bind(const Game *game, int control, int slot, int code)
{
    if (code != control_slot(control_bound(&game->controls[control]), slot))
        session_save_setting(binding_name(game, control, slot).text, label("%d", code).text);
}
