/* The keys and pad buttons that the player has chosen for each action game, saved as settings. app/apply_settings.c
 * makes them take effect. */
#pragma once

#include "engine/game.h"

enum { SLOT_PAD = 2, SLOTS = 3 }; /* a control's two keys, then its pad button */

/* The key or the button in a slot. */
int binding_slot(Binding binding, int slot);

/* The game's control with that index, as the player has bound it. */
Binding key_bindings_read(const Game *game, int control);

void key_bindings_choose(const Game *game, int control, int slot, int code);
