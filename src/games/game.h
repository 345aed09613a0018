/* An action game: its rules, and how it looks and is controlled. */
#pragma once

#include "games/rules.h"

typedef struct {
    const GameRules *rules;
} Game;
