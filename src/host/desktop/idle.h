/* The desktop at rest: waiting for events cheaply, and leaving the screensaver alone when nobody is playing. */
#pragma once

#include "base/common.h"

enum {
    IDLE_FOR_EVER = -1,
    IDLE_AWAKE_MS = 3 * 60 * 1000, /* long enough to think about a word */
};

/* The system takes no gamepad or replay for a sign of life, so the screen is kept awake for IDLE_AWAKE_MS after the
 * picture last moved, unless the window is hidden. Returns how soon to call again, or IDLE_FOR_EVER. */
int idle_follow_picture(bool moved, bool hidden, double now_ms);

/* Returns when there is an event, or after `timeout_ms`. */
void idle_wait(int timeout_ms, bool hidden);
