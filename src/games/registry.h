/* The games that this build has, in the order of the home screen: the action games, and then Words. */
#pragma once

#include "base/error.h"
#include "engine/game.h"

enum { GAMES_MAX = 8 };

/* The action games. */
extern const Game *const games[];
extern const int game_count;

/* Every game has a look. They are numbered as in `games`, and Words is number `game_count`. */
const GameLook *game_look(int number);

/* The number of the game with that id, or -1 and an error that lists the ids. */
int game_number(const char *id, Error *error);

/* The action game with that id, or NULL and an error that says why not. */
const Game *game_find(const char *id, Error *error);

/* Adds every game's id to an error's message. */
void game_list_ids(Error *error);
