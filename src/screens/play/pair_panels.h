/* What the HUD and the results show of a pair. */
#pragma once

#include "arcade/run/run.h"
#include "engine/game.h"

/* A player's piece and name, and under the name `note` unless that is NULL. */
void pair_draw_player(Rect row, const Game *game, int player, const char *note);

/* Each player's controls, at the foot of a column if there is room. */
void pair_draw_controls(Rect column, const Game *game);

/* Marks where the halves of the screen meet, if anyone plays by touch. */
void pair_draw_halves(const Game *game);

/* A panel of what each player did. */
void pair_draw_figures(Rect panel, const Game *game, const Run *run);
