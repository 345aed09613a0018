/* Stages and packs that were deleted, kept so that deleting can be undone, even after a restart. Each is the file
 * `deleted-ID`: a comment with its place and its name, and then a pack of what was deleted. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/save/fact.h"

enum { DELETED_STAGES_MAX = 10 };

/* Keeps a copy of the level with that index, or with -1 of the whole kept pack. The oldest copy may make way. */
void deleted_stages_keep(const Pack *pack, int index);

/* Fills `files`, the latest first, and returns how many. */
int deleted_stages_list(const Fact *files[DELETED_STAGES_MAX]);

Label deleted_stage_name(const Fact *file);

/* Puts it back where it was. It replaces nothing that has been made since. */
bool deleted_stage_restore(const Fact *file, Error *error);
