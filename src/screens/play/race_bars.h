/* The live score race against a replay. */
#pragma once

#include "session/current_run.h"

/* Who played it: a name, or "Rival". */
const char *race_name(const Replay *replay);

/* Both scores, as bars toward the rival's final one, at the top of `field`. */
void race_bars_draw(Rect field);

/* How the finished race went. */
Label race_verdict(void);
