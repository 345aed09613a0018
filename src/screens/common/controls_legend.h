/* A game's controls on one kind of device, with the keys named as the user's layout prints them. */
#pragma once

#include "engine/game.h"
#include "ui/input_state.h"

float controls_legend_height(const Game *game, Using using, float width);
void controls_legend_draw(const Game *game, Using using, Rect rect);
