/* Downward's level keys, whose defaults are the Classic game. */
#pragma once

#include "games/downward/downward.h"

enum { DOWNWARD_LEVEL_KEY_COUNT = sizeof(DownwardLevel) / sizeof(int32_t) };
enum { DOWNWARD_NEWER_KEY_COUNT = DOWNWARD_LEVEL_KEY_COUNT - offsetof(DownwardLevel, hearts) / sizeof(int32_t) };

extern const Param downward_level_params[];
extern const Param downward_option_params[1];
