/* Ways to play without looking at the screen: holds, sweeps, spins, taps and mashing, at many periods. */
#pragma once

#include "arcade/run/input_script.h"

/* How many there are for a game. They are numbered from 0. */
int blind_input_count(void);

/* Makes one, from the game's buttons and the range of its aim, and returns its description. */
Label blind_input_make(InputScript *script, const GameRules *rules, int number);
