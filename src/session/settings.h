/* The player's settings. Each is a saved fact; until it is chosen, it follows the system or has its default. */
#pragma once

#include "app/app.h"
#include "engine/game.h"

typedef struct {
    int32_t music, effects, speed; /* percentages */
    int32_t muted, fullscreen, reduced_motion, high_contrast, large_text;
    int32_t language;
} Settings;

extern Settings settings;
extern const ParamTable setting_params;

bool settings_start(const AppOptions *options, Error *error);

/* Reads the settings from the facts, and makes them take effect. session_refresh calls it. */
void settings_apply(void);

/* `name` is a field of Settings. */
void settings_choose(const char *name, int32_t value);

enum { SLOT_PAD = 2, SLOTS = 3 }; /* a control's two keys, then its pad button */

int binding_slot(Binding control, int slot);
void settings_bind(const Game *game, int control, int slot, int code);
