/* Saved progress, for the commands that open no window. */
#pragma once

#include "arcade/save/fact_set.h"
#include "host/cli/command.h"

/* Reads the store of --data-dir. `*player` is the id of --profile, or NULL without that flag. */
Exit saved_open(const Arguments *arguments, FactSet **facts, const char **player, Error *error);

/* Writes the fact set's new facts, all or none. */
bool saved_commit(Error *error);

void saved_close(void);
