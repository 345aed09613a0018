/* What a ball earns or costs on reaching its bar. */
#pragma once

#include "games/catcher/catcher.h"

void catcher_judge_arrivals(Catcher *game, Events *events);

/* What the streak multiplies a catch's points by. */
int32_t catcher_multiplier(const Catcher *game);
