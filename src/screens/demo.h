/* A bot playing, silently, in a home card. It stops a while after the last input, so that home can come to rest. */
#pragma once

#include "games/game.h"

/* `game` is the one to show, or NULL. */
void demo_update(const Game *game, float seconds);

void demo_wake(void);
void demo_stop(void);

/* Draws over the game's cover, if it is the one playing. Already clipped to `rect`. */
void demo_draw(const Game *game, Rect rect);
