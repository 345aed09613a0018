/* Turret's level keys. The ranges keep every sum and product of the rules within 32 bits. */
#pragma once

#include "games/turret/turret.h"

enum { TURRET_LEVEL_KEY_COUNT = 108, TURRET_NEWER_KEY_COUNT = 18, TURRET_OPTION_KEY_COUNT = 1 };

extern const Param turret_level_params[];
extern const Param turret_option_params[TURRET_OPTION_KEY_COUNT];
