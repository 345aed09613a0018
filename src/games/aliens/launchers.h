/* The launchers, one for each player: moving, reloading and being hit. */
#pragma once

#include "games/aliens/aliens.h"

/* A hit covers the partner for so long: their miss keeps the chain, and their kills pay double. */
enum { ALIENS_COVER_TICKS = 90 };

void aliens_start_launchers(Aliens *game, int32_t players);

/* Also runs their powers down and reloads their magazines. */
void aliens_move_launchers(Aliens *game, Inputs inputs, Events *events);

const AliensLauncher *aliens_nearest_launcher(const Aliens *game, Fixed x);

/* The launcher that a box of that half size overlaps, or NULL. */
AliensLauncher *aliens_touched_launcher(Aliens *game, Point at, int32_t half_width, int32_t half_height);

/* Takes energy and halves the chain, unless a shield is up or the stage is a gallery. */
void aliens_hurt(Aliens *game, AliensLauncher *launcher, int32_t cost, Events *events);

static inline Point aliens_launcher_place(const AliensLauncher *launcher)
{
    return (Point){launcher->x, fixed_from_int(ALIENS_LAUNCHER_Y)};
}

/* How many times as fast the launchers fire and reload. */
static inline int32_t aliens_haste(const Aliens *game)
{
    return game->power_ticks[ALIENS_RAPID] > 0 || game->aids.frenzied ? 2 : 1;
}
