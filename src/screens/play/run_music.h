/* The music for a run: its game's song, which fills out as the danger grows. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/run_view.h"

/* `speed` is that of its ticks, as a share of the usual; 0 while they wait. */
Music run_music(const RunView *view, float speed);
