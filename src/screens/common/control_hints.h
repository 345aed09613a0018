/* A game's controls in little room: a sentence for a pointer, or keys and buttons that flow like text. Whatever has
 * no room in `rest` is left out. */
#pragma once

#include "games/registry.h"

void control_hints_draw(Rect rest, const GameEntry *game, Using using);

/* The same for one player of a pair. */
void control_hints_draw_for_pair(Rect rest, const Game *game, Using using, int player);
