/* The player's settings. Each is a saved fact; until it is chosen, it follows the system or has its default. */
#pragma once

#include "app/app.h"
#include "engine/game.h"

typedef struct {
    int32_t music, effects, speed; /* percentages */
    int32_t muted, fullscreen, reduced_motion, high_contrast, large_text;
    int32_t language;
} Preferences;

extern Preferences preferences;
extern const KeyTable preference_keys;

bool preferences_start(const AppOptions *options, Error *error);

/* Reads the settings from the facts, and makes them take effect. session_refresh calls it. */
void preferences_apply(void);

/* `name` is a field of Preferences. */
void preferences_choose(const char *name, int32_t value);

enum { SLOT_PAD = 2, SLOTS = 3 }; /* a control's two keys, then its pad button */

int control_slot(Control control, int slot);
void preferences_bind(const Game *game, int control, int slot, int code);
