/* A game playing itself, silently, in a home card. It stops a while after the last input, so that home can come to
 * rest. */
#pragma once

#include "games/registry.h"

/* `game` is the one to show, or NULL. */
void attract_mode_update(const GameEntry *game, float seconds);

void attract_mode_wake(void);
void attract_mode_stop(void);

/* Returns whether that game is the one playing, and so has been drawn. Already clipped to `rect`. */
bool attract_mode_draw(const GameEntry *game, Rect rect);
