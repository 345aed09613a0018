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

/* saves_add and saves_put_file, for what belongs to the player. */
Fact current_player_save(Fact fact);
void current_player_save_file(const char *id, const char *text);

void current_player_rename(const char *name);
void current_player_switch(const char *id);
void current_player_delete(void);

/* Switches to the player of that name, who is made if need be. */
void current_player_play_as(const char *name);
