/* The play screen: events and frames go to the run. */
#pragma once

#include "engine/rules.h"

/* What the devices hold, and have pressed since the last call, as the first player's input for one tick. */
Input play_screen_take_input(void);
