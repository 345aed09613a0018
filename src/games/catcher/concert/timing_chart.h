/* The results' chart of how early and late a concert's presses were. */
#pragma once

#include "engine/game.h"

void concert_draw_timing(const void *state, Rect panel);
