/* All saved progress, as facts in memory. A fact that is added here waits until the host has stored it: see
 * app/storage.c. To save something of the player's, use session/current_player.h. */
#pragma once

#include "arcade/save/fact_set.h"

FactSet *saves_facts(void);

/* Whatever is derived from the facts keeps one of these numbers, to know when it is stale. The second rises with
 * every change of a file, and the first with every other. */
int saves_revision(void);
int saves_file_revision(void);

/* Dates a new fact, gives it a random id if it has none, and queues it for saving. */
Fact saves_add(Fact fact);

/* A file's text, or "". */
const char *saves_file(const char *id);

/* `owner` is a player's id, or "" for a file that is nobody's. An empty text removes the file. */
void saves_put_file(const char *id, const char *owner, const char *text);

/* A setting's value, or "". */
const char *saves_setting(const char *name);
void saves_put_setting(const char *name, const char *value);

/* Whether the host has failed to write, and is trying again. */
bool saves_failing(void);
void saves_set_failing(bool failing);

void saves_free(void);
