/* Catcher's level keys, whose defaults are the Easy game. The ranges keep every sum and product of the rules within
 * 32 bits, and leave room for arrivals between any two colour changes. */
#pragma once

#include "games/catcher/catcher.h"

enum {
    CATCHER_LEVEL_KEY_COUNT = sizeof(CatcherLevel) / sizeof(int32_t),
    CATCHER_STAGE_KEY_COUNT = (sizeof(CatcherLevel) - offsetof(CatcherLevel, band)) / sizeof(int32_t),
};

extern const char *const catcher_band_names[CATCHER_BAND_COUNT];
extern const Param catcher_level_params[];
