/* A game's card on the home screen: its cover or its demo, its stars, and a button for a run that waits. */
#pragma once

#include "gfx/geometry.h"

/* The ids of its two controls, to which a game's place in the registry is added. */
enum { HOME_FIRST_CONTINUE = 50, HOME_FIRST_CARD = 100 };

void home_card_draw(int index, Rect rect);
