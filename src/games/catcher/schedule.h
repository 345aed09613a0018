/* When and where balls fly. The colour changes are fixed first; each arrival is placed around them, a gap or more
 * after the last; and its launch is worked back from that. So no flight needs bending to be fair. */
#pragma once

#include "games/catcher/catcher.h"

void catcher_start_lanes(Catcher *game);
void catcher_plan_balls(Catcher *game);
