/* What the screens of Together share: the backdrop and the header. */
#pragma once

#include "games/registry.h"

#define TOGETHER_ACCENT RGB(0xFF8FC4)

enum { TOGETHER_BACK = 0x100, TOGETHER_PAIR, TOGETHER_CUP };

/* Draws the backdrop, and Back and the sound's switch. Returns the room under them, and in `header` that between.
 */
Rect together_draw_frame(Rect *header);

/* The same, with the choice between TOGETHER_PAIR and TOGETHER_CUP in the header. */
Rect together_draw_tabs(int chosen);

/* Answers those three controls. */
void together_press(int widget);

/* A game's cover with rounded corners, on a panel of that colour. */
void together_draw_cover(Rect rect, const GameLook *game, Colour behind);
