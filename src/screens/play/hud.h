/* The display around a game's field: cards on both sides, or one bar above it on an upright phone. */
#pragma once

#include "screens/play/hud_layout.h"
#include "session/run_view.h"

enum { WIDGET_PAUSE = 1 };

/* A `prompt` is shown in place of the game's own. */
void hud_draw(const RunView *view, const HudLayout *layout, int64_t best, const char *prompt);
