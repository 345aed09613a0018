/* Players as the rows of a dialog's list, and the question that comes before two of them are merged. */
#pragma once

#include "gfx/shapes.h"

/* Lists of players can be long, so their ids start above every other control's. */
enum { WIDGET_FIRST_PLAYER = 0x10000 };

/* A player's name over how much they have played. The one who is playing is ticked. */
void player_row_draw(Rect *rest, int widget, const char *player);

/* Every saved player in the order of fact_set_players, with ids from WIDGET_FIRST_PLAYER. */
void player_rows_draw(Rect *rest, bool with_current);

/* The id of the player in such a row, or NULL if another window has taken them away. */
const char *player_of_row(int widget);

/* Merges them if the player agrees, and then calls `merged`. The second's name stays, unless only the first has
 * a name that somebody chose. */
void player_merge_ask(const char *first, const char *second, void (*merged)(void));
