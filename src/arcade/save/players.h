/* The device's players, as the facts have them. */
#pragma once

#include "arcade/save/fact_set.h"

enum { PLAYERS_MAX = 50 };

/* Fills `players` with those who are not deleted, by name, and returns how many. */
int players_list(const FactSet *facts, const Fact *players[PLAYERS_MAX]);

bool player_is_deleted(const FactSet *facts, const char *id);

/* Imports can bring two players one name. The second is then "Name (2)". */
Label player_name(const FactSet *facts, const char *id);

/* The player who goes by that name, in any case, or NULL. */
const Fact *player_named(const FactSet *facts, const char *name);

typedef enum { NAME_FINE, NAME_EMPTY, NAME_TOO_LONG } NameFault;

/* Trims a name as it was typed, and makes each run of spaces or control characters in it one space. */
NameFault player_read_name(char name[PLAYER_NAME_MAX], const char *text);
