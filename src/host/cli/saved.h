/* The saved facts, for the commands that open no window. */
#pragma once

#include "arcade/save/fact_set.h"
#include "host/cli/command.h"

/* Reads them all. If `player` is given, it gets the id of the player that --profile names, or NULL without one. */
Exit saved_open(const Arguments *arguments, FactSet **facts, const char **player, Error *error);

/* Gives the id of the player of that name. The error names those that there are. */
Exit saved_find_player(const char *name, const char **player, Error *error);

/* Writes the facts that were added, all or none, and brings the backup up to date. */
bool saved_commit(Error *error);

void saved_close(void);
