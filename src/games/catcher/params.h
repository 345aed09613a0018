/* Catcher's level keys, whose defaults are the Easy game. The ranges keep every sum and product of the rules within
 * 32 bits, and leave room for arrivals between any two colour changes. */
#pragma once

#include "games/catcher/catcher.h"

enum { CATCHER_LEVEL_KEY_COUNT = sizeof(CatcherLevel) / sizeof(int32_t) };

extern const Param catcher_level_params[];
