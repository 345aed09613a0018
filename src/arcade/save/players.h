/* The device's players, as the facts have them. */
#pragma once

#include "arcade/save/fact_set.h"

/* The setting that holds the id of the player who was last chosen. */
#define PLAYER_SETTING "player"

/* Whom the device plays as: the one last chosen, or else the first by name. NULL if there is nobody. All of them
 * are in fact_set_players. */
const Fact *players_chosen(const FactSet *facts);

/* The id that a player goes by now: another's if they were merged into that one. */
const char *player_after_merges(const FactSet *facts, const char *id);

/* The fact of that player, or of whom they were merged into. NULL if they are deleted or unknown. */
const Fact *player_find(const FactSet *facts, const char *id);

/* Makes two players one, for good. All that `merged` has done, here or on any device, becomes `kept`'s. */
void players_merge(FactSet *facts, const char *merged, const char *kept, int64_t now_ms);

bool player_is_deleted(const FactSet *facts, const char *id);

/* Imports can bring two players one name. The second is then "Name (2)". */
Label player_name(const FactSet *facts, const char *id);

/* The player who goes by that name, in any case, or NULL. */
const Fact *player_named(const FactSet *facts, const char *name);

typedef enum { NAME_FINE, NAME_EMPTY, NAME_TOO_LONG } NameFault;

/* Trims a name as it was typed, and makes each run of spaces or control characters in it one space. */
NameFault player_read_name(char name[PLAYER_NAME_MAX], const char *text);
