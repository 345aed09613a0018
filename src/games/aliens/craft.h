/* All that is in the sky, tick by tick: a stage's craft from flying in to leaving, and the kinds that have no state
 * machine: carriers, wardens, minis, meteors and balloons. */
#pragma once

#include "games/aliens/aliens.h"

enum { ALIENS_METEOR_WARNING_TICKS = 50, ALIENS_CARRIER_WARNING_TICKS = 60 };

/* Sends one toward its place in the formation, after a wait. The sky must have room, as for the next three. */
AliensUfo *aliens_send_craft(Aliens *game, AliensKind kind, Point home, AliensFlight flight, int32_t wait_ticks);
AliensUfo *aliens_send_meteor(Aliens *game, Fixed x, Events *events);
AliensUfo *aliens_send_balloon(Aliens *game, Fixed x);

/* Throws the `index`th of `count` minis out from a point. */
AliensUfo *aliens_send_mini(Aliens *game, Point from, int index, int count);

/* Lets out the minis of a carrier that has just been made to explode. */
void aliens_burst_carrier(Aliens *game, const AliensUfo *carrier, Events *events);

/* Whether a carrier shows that it is about to burst by itself. */
bool aliens_carrier_is_bursting(const Aliens *game, const AliensUfo *carrier);

void aliens_move_craft(Aliens *game, Events *events);
