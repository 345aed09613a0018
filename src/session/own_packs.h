/* The kept packs (kept_packs.h) as the editor changes them. A change writes the whole pack as text and reads that
 * back, so what is played is what is saved. It also ends every pointer into the pack's levels. */
#pragma once

#include "arcade/create/stage.h"

/* Whether its levels are edited where they are. Those of any other pack are remixed into the player's own. */
bool own_pack_is_editable(const Pack *pack);

/* Whether the kept pack with this one's id was last written by the editor, and so may exist nowhere else. */
bool own_pack_was_edited(const Pack *pack);

/* How many levels all the editable packs have. */
int own_packs_level_count(void);

/* The loaded pack of that id, or else one with no levels and that name, to add the first to. It is a view, and is
 * not to be freed. */
Pack own_pack_named(const char *game, const char *id, const char *name);

/* The pack where the current player's new stages go. */
Pack own_pack_of_player(const char *game);

/* Puts `count` levels in place of the `removed` ones at an index, and saves the pack. One with no levels left is
 * dropped. After a failure nothing has changed. */
bool own_pack_splice(const Pack *pack, int at, int removed, const Level *levels, int count, Error *error);

/* Adds a level at the end, under an id of its own. */
bool own_pack_add(const Pack *pack, Level level, Error *error);

/* Keeps a whole pack without replacing any: under another id if its own is taken, unless that is by the same pack.
 * Returns the kept one, or NULL. */
const Pack *own_packs_adopt(const Pack *pack, Error *error);

/* Whether any player's scores are filed under a level's id. */
bool own_pack_has_scores(const Pack *pack, const char *level);

/* `stem` and the lowest number that make an id which is not in the pack and has no scores. */
Label own_pack_free_id(const Pack *pack, const char *stem, int lowest);

/* The index of the level with that id, or -1. */
int own_pack_index(const Pack *pack, const char *level);
