/* The games that this build has, in the order of the home screen. */
#pragma once

#include "games/game.h"

enum { GAMES_MAX = 8 };

extern const Game *const games[];
extern const int game_count;

/* The game with that id, or NULL and an error that lists the ids. */
const Game *game_find(const char *id, Error *error);
