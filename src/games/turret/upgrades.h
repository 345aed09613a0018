/* What changes the gun: the loadout chosen before play, and the upgrades picked between waves. */
#pragma once

#include "games/turret/turret.h"

void turret_offer_upgrades(Turret *game, Events *events);
void turret_await_pick(Turret *game, unsigned pressed, Events *events);
