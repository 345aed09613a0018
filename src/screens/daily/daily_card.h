/* One game's card on the Daily's screen: its stage, twists and medals, and how the player has done. */
#pragma once

#include "games/registry.h"

/* On a phone the cards are rows, each as high as its words need. */
float daily_card_height(const GameEntry *game, float width);
void daily_card_draw(const GameEntry *game, int id, Rect rect);

/* All of them, for a wide screen. */
void daily_cards_draw_side_by_side(int first_id, Rect rect);

/* Adds its twists and medals in words, for a screen reader. */
void daily_card_tell(const GameEntry *game, Buffer *text);
