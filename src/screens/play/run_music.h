/* The music for a run: its game's song, which fills out as the danger grows. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/run_view.h"

Music run_music(const RunView *view);
