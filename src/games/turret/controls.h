/* Turret's keys and pad buttons. */
#pragma once

#include "base/str.h"
#include "engine/binding.h"
#include "games/turret/turret.h"

enum { TURRET_CONTROL_COUNT = 7 };

extern const Binding turret_controls[TURRET_CONTROL_COUNT];

/* What is printed on the key, or the pad button, that the player has bound to one of the game's buttons. */
const char *turret_key_name(uint16_t button);

/* How to aim and fire with the device that is in use. */
Label turret_aiming_prompt(void);
