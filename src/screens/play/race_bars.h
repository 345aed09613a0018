/* The live score race against a replay. */
#pragma once

#include "session/current_run.h"

/* Both scores, as bars toward the rival's final one, at the top of `field`. */
void race_bars_draw(Rect field);

/* How the finished race went. */
Label race_verdict(void);
