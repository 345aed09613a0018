/* The emblems of a run's twists and perks, beside its field. A twist shows its name as the run starts. Each shows
 * it when it acts, and a ring for how near it is to acting again. */
#pragma once

#include "screens/play/hud_layout.h"
#include "session/run_view.h"

void modifier_strip_draw(const RunView *view, const HudLayout *layout);
