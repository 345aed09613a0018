/* What a siege puts on the HUD: its meters and the build, the shockwave's button, and the cards of a pick. */
#pragma once

#include "engine/game.h"
#include "games/turret/siege/siege.h"

void siege_fill_hud(const Siege *siege, Hud *hud);
void siege_draw_overlay(const Scene *scene, const Overlay *overlay);
