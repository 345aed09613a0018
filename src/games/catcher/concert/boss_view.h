/* Draws the Owl, the Storm and the Eclipse, and the Perfects that fly back at them. */
#pragma once

#include "engine/game.h"
#include "games/catcher/concert/concert.h"

void concert_draw_boss(const Scene *scene);
void concert_draw_shots(const Scene *scene);

/* Its name and its health, across the top of the field. */
void concert_draw_boss_bar(const Concert *game);

/* "owl", "storm" or "eclipse", for its strings. */
const char *concert_boss_id(const Concert *game);
