/* All saved progress, as facts in memory. A fact that is added here waits until the host has stored it: see
 * app/storage.c. To save something of the player's, use session/current_player.h. */
#pragma once

#include "arcade/save/fact_set.h"

FactSet *saves_facts(void);

/* Whatever is derived from the facts keeps one of these numbers, to know when it is stale. */
int saves_revision(void);      /* rises when any fact but a file changes */
int saves_file_revision(void); /* rises when a file does */

/* Dates a new fact, gives it a random id if it has none, and queues it for saving. */
Fact saves_add(Fact fact);

/* A "file" here is a fact that holds a long text, such as a replay, and is not on any disk by itself. This gives
 * its text, or "". */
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
