/* Watching the opened replay. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/run_view.h"

extern const Screen watch_screen;

void replay_screen_start(void);

/* Goes back to the screen that it started from. */
void replay_screen_leave(void);

void replay_screen_seek(int32_t tick);
int32_t replay_screen_ticks(void);

/* The replay as it stands, or NULL while it is paused. */
const RunView *replay_screen_moving_view(void);
