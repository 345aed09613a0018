/* What any game's screen shows and does during a turn of the Cup. */
#pragma once

#include "gfx/sprite.h"
#include "session/current_cup.h"

Sprite cup_avatar(int player);

/* The player's own name, or the avatar's. */
const char *cup_player_name(int player);

/* "Party Cup · Fox". */
Label cup_turn_title(void);

/* Call it in each frame of a game's screen. It counts the last seconds aloud, and a moment after the turn is over
 * it goes back to the Cup. With no turn it does nothing. */
void cup_turn_update(float seconds);

/* Ends the turn with the score that it has, and goes back at once. */
void cup_turn_leave(void);

/* A pill of the player, the time left and the score to beat, in the middle of `rect`. */
void cup_turn_draw_clock(Rect rect);

/* Once the turn is over, covers the screen with its score. */
void cup_turn_draw_end(void);
