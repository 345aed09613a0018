/* Who is playing. A first start has a player at once, who is saved only with their first progress. So a window that
 * is opened and closed adds nobody, and its player gives way to one whom another window or an import brings. */
#pragma once

#include "arcade/save/players.h"

/* Forgets who it was. */
void current_player_reset(void);

const char *current_player_id(void);
const char *current_player_name(void);

/* Their days in a row at the Daily. */
int current_player_streak(void);

/* The owner for a run or a word that the player `starter` began. It is the starter, even if they have since been
 * deleted or switched from. If the starter was never saved, it is the current player. */
const char *current_player_owner_for(const char *starter);

/* saves_add and saves_put_file, for what belongs to current_player_owner_for(starter). */
Fact current_player_save_for(const char *starter, Fact fact);
void current_player_save_file_for(const char *starter, const char *id, const char *text);

Fact current_player_save(Fact fact);

/* Saves the player of a first start, who has done nothing yet, so that they stay when another is made. */
void current_player_keep(void);

/* Whether they still have the name that a first start gives, and have never been asked for another. */
bool current_player_needs_name(void);

void current_player_rename(const char *name);
void current_player_switch(const char *id);
void current_player_delete(void);

/* Switches to the player of that name, who is made if need be. */
void current_player_play_as(const char *name);
