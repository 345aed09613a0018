/* The HUD's panels, with all on them that seldom changes. */
#pragma once

#include "screens/play/hud_layout.h"
#include "session/run_view.h"

/* The room that the cards leave for the rest. What a layout doesn't have is {0}. */
typedef struct {
    Rect score, best;
    Rect sound, pause;
    Overlay overlay;
} HudSpaces;

HudSpaces hud_draw_cards(const RunView *view, const Hud *hud, const HudLayout *layout);
