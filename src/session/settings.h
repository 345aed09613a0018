/* The device's settings. Each is a saved fact; until it is chosen, it follows the system or has its default. They
 * are only held here: app/apply_settings.c makes them take effect. */
#pragma once

#include "base/params.h"
#include "ui/language.h"

/* The resolution: as high as the device can keep smooth, always the screen's, or always the lowest. */
typedef enum { QUALITY_AUTO, QUALITY_HIGH, QUALITY_LOW } Quality;

typedef struct {
    int32_t music, effects, speed; /* percentages */
    int32_t muted, fullscreen, reduced_motion, high_contrast, large_text;
    int32_t quality;
    int32_t lag; /* ms */
} Settings;

extern const ParamTable setting_params;

/* What holds until the player chooses otherwise. */
typedef struct {
    const Language *language;
    bool language_is_forced; /* by a flag or the address, so it also overrules a choice made at an earlier start */
    bool reduced_motion, high_contrast;
} SettingDefaults;

void settings_start(SettingDefaults defaults);

const Settings *settings(void);

/* `name` is a field of Settings. */
void settings_choose(const char *name, int32_t value);

/* The language of the screens. */
const Language *settings_language(void);
void settings_choose_language(const Language *language);
