/* What Alien Landing shows round its field. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

void aliens_fill_hud(const void *state, Hud *hud);
void aliens_draw_overlay(const Scene *scene, const Overlay *overlay);
