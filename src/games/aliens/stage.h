/* Plays a stage's grid: every half second a row's cells become craft, pick-ups and bosses. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_ROW_TICKS = TICKS_PER_SECOND / 2 };

void aliens_start_stage(Aliens *game, const Grid *grid);

/* A row that the sky has no room for waits until it has, so nothing is ever left out. */
void aliens_play_rows(Aliens *game, const Grid *grid, Events *events);

/* Turns the wind toward where the rows last sent it. */
void aliens_turn_wind(Aliens *game);
