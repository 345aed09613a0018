/* What a hit does to a craft, and what a kill pays: blasts that kill its neighbours, and whole squads. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_BULLSEYE_TIMES = 3 };

static inline bool aliens_is_bullseye(const Aliens *game, Fixed missile_x, Fixed target_x)
{
    return int_abs(missile_x - target_x) < fixed_from_int(game->level.bullseye);
}

/* That missile has hit it. */
void aliens_shoot_ufo(Aliens *game, AliensUfo *ufo, const AliensMissile *missile, Events *events);

/* Kills a craft outright, whatever it is doing. */
void aliens_strike_ufo(Aliens *game, AliensUfo *ufo, Events *events);

/* Sets off the blasts that are due. They come a moment after each death, so a chain of them can be followed. */
void aliens_set_off_blasts(Aliens *game, Events *events);

/* Blows up all that is in the sky, for no points. */
void aliens_clear_sky(Aliens *game, Events *events);
