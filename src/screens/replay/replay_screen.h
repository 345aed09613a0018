/* Watching the open replay, with a pause, a choice of speeds and a seek bar. It starts as SCREEN_REPLAY is shown.
 */
#pragma once

#include "base/common.h"

/* Goes back to the screen that it started from. */
void replay_screen_leave(void);

void replay_screen_seek(int32_t tick);
int32_t replay_screen_ticks(void);
