/* The level packs that are loaded: the built-in ones, and the players' own. Pointers to them last until one is
 * dropped. */
#pragma once

#include "arcade/daily/schedule.h"
#include "arcade/run/pack.h"

enum { PACKS_MAX = 100 }; /* not counting the Adventures */

/* Reads the built-in packs. */
bool packs_start(Error *error);
void packs_free(void);

/* Rises whenever a pack is added, replaced or dropped. */
int packs_revision(void);

int packs_count(void);
const Pack *packs_at(int index);

/* The pack with that id for that game, or NULL. */
const Pack *packs_find(const char *game, const char *id);

/* A game's own levels, in the language with that code if it has one. `language` may be NULL. */
const Pack *packs_builtin(const GameEntry *game, const char *language);

/* The second map of the action game with that id, or NULL if it has none. */
const Pack *packs_adventure_of(const char *game);

/* The Adventure of some Originals, or the other way round, in the same language. NULL if there is none. */
const Pack *packs_other_map(const Pack *pack);

/* That day's Daily in the game and the language of some Originals. */
Daily packs_daily(const Pack *originals, int32_t day);

/* Call it when an Adventure's file has been fetched. */
void packs_take_grids(void);

/* Takes over a pack, in place of any with its id. Returns NULL, having freed it, if there is no room. */
const Pack *packs_add(Pack pack, Error *error);

void packs_drop(const Pack *pack);
