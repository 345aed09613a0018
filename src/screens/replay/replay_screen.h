/* Watching the opened replay. */
#pragma once

#include "screens/common/screen_stack.h"
#include "session/run_view.h"

extern const Screen watch_screen;

void watch_start(void);

/* Goes back to the screen that it started from. */
void watch_leave(void);

void watch_seek(int32_t tick);
int32_t watch_ticks(void);

/* The replay as it stands, or NULL while it is paused. */
const Stage *watch_moving_stage(void);
