/* What a concert shows beside the field: its lives, its chain and its Fever. */
#pragma once

#include "engine/game.h"
#include "games/catcher/concert/concert.h"

void concert_fill_hud(const Concert *game, Hud *hud);
void concert_draw_overlay(const Scene *scene, const Overlay *overlay);

/* A flame and a row of pips, which fill with Perfects and run down through a Fever. Nothing in a level without. */
void concert_draw_fever_meter(const Concert *game, Rect rect);
