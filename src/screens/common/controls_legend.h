/* A game's controls on one kind of device, with the keys named as the user's layout prints them. */
#pragma once

#include "engine/game.h"
#include "ui/input_state.h"

/* It has no padding, so that a still can read it. */
typedef struct {
    const Game *game;
    Using using;
    int16_t of_stage, of_two; /* without these, it leaves out what only a stage or a second player has */
} ControlsLegend;

float controls_legend_height(ControlsLegend legend, float width);
void controls_legend_draw(ControlsLegend legend, Rect rect);
