/* Players' own packs that are kept among the saves, as files. A pack that is opened by a button, dropped or
 * imported is kept. One in the packs folder, or named by a flag, stays where it is. */
#pragma once

#include "arcade/run/pack.h"

/* Reads a pack, loads it and keeps it. NULL after a failure. */
const Pack *kept_packs_add(const char *name, Bytes bytes, Error *error);

/* Loads the kept packs that are new since the last call. With `may_replace` it also reloads or drops those whose
 * files have changed. It skips a bad one, and then returns false with its error. It costs nothing if no file has
 * changed. */
bool kept_packs_load(bool may_replace, Error *error);

/* For when the saves and the packs are freed. */
void kept_packs_forget(void);

/* The id of the file that would keep a pack. It names the game too, so no two packs have the same. */
Label kept_pack_id(const Pack *pack);

void kept_pack_save(const Pack *pack, Bytes bytes);
bool kept_pack_exists(const Pack *pack);

/* Drops it for good. Progress in it stays. */
void kept_pack_remove(const Pack *pack);
