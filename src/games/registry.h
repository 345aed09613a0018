/* The games that this build has, in the order of the home screen.
 *
 * An entry joins a game to two tables that higher layers define. The registry only names them, so all the other
 * code can treat every game alike. */
#pragma once

#include "base/error.h"
#include "engine/game.h"

typedef struct {
    const GameLook *look;
    const struct GameLevels *levels; /* how its levels are read and counted: arcade/run/game_levels.h */
    const struct GameMode *mode;     /* how one is started and described: screens/common/game_mode.h */
    const Game *action;              /* what bots, replays and key bindings need; NULL for a turn-based game */
} GameEntry;

extern const GameEntry registry[];
extern const int registry_count;

/* The game with that id, in any case, or NULL. */
const GameEntry *registry_game(const char *id);

/* The same for an id that a user gave: with NULL comes an error that lists the ids. */
const GameEntry *registry_find(const char *id, Error *error);

/* Adds every game's id to an error's message. */
void registry_list_ids(Error *error);

/* The action game with that id, or NULL and an error that says why not. */
const Game *action_game_find(const char *id, Error *error);

/* The action games alone, numbered from 0. */
const Game *action_game(int number);
int action_game_count(void);

/* The one that has these rules. */
const Game *action_game_of(const GameRules *rules);
