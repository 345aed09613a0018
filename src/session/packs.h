/* Players' own level packs: taking them in, keeping them, and removing them. A pack that comes by a button or a
 * drop is kept as a saved file. One in the packs folder, or named by a flag, stays where it is. */
#pragma once

#include "arcade/run/pack.h"

/* Keeps a pack and shows its map. */
bool shelf_add(const char *name, Bytes bytes, Error *error);

/* Takes in the kept packs that aren't here yet. A bad one is skipped, with a notice. */
void shelf_load_kept(void);

/* Its game and id, as the id of the file that keeps it. */
Label shelf_identity(const Pack *pack);

void shelf_keep(const Pack *pack, Bytes bytes);
bool shelf_is_kept(const Pack *pack);

/* Its game goes back to the built-in levels. The pack's progress stays. */
void shelf_remove(const Pack *pack);
