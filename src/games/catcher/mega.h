/* The mega ball, which drifts about above the bars and recolours the balls that it touches. */
#pragma once

#include "games/catcher/catcher.h"

void catcher_start_mega(Catcher *game);
void catcher_move_mega(Catcher *game, Events *events);
