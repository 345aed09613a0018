/* What landing means where there are people: a UFO hovers over one, beams them up and climbs away with them. */
#pragma once

#include "games/aliens/aliens.h"

/* Moves a UFO that is in its Land state. */
void aliens_abduct(Aliens *game, AliensUfo *ufo, Events *events);

/* Makes it give up whoever it is after. A captive falls. */
void aliens_release_prey(Aliens *game, AliensUfo *ufo, Events *events);
