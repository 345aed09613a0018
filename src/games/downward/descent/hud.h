/* A stage's HUD: hearts, depth and prompts, and its own cards for the chain, the time and a boss. */
#pragma once

#include "engine/game.h"
#include "games/downward/descent/descent.h"

/* `controls` are Downward's bindings, whose keys the prompts name. */
void descent_fill_hud(const Descent *game, const Binding *controls, Hud *hud);
void descent_draw_overlay(const Scene *scene, const Overlay *overlay);

static inline bool descent_is_pair_starting(const Descent *game)
{
    return game->miner_count > 1 && game->deepest_row < DESCENT_GRID_ROW;
}
