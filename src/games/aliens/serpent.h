/* The Serpent, the harbour's boss.
 *
 * It swims a figure of eight, spits sparks, and slows to catch its breath. Each segment that is shot off falls as
 * wreckage. The head alone then lunges at the launcher, and can be hurt while it is dazed. */
#pragma once

#include "games/aliens/boss_moves.h"

enum { SERPENT_HEAD, SERPENT_TAIL = 13 };
enum { SERPENT_SWIMS, SERPENT_LUNGES };

extern const AliensBossRules aliens_serpent;

/* The place on its track after so many pixels, and the way that it heads there. */
Point aliens_serpent_place(Fixed travelled);
Angle aliens_serpent_heading(Fixed travelled);

/* How far it swims in a tick. */
Fixed aliens_serpent_speed(const Aliens *game);
