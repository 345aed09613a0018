/* The sound and the effects of each thing that happens in a siege. */
#pragma once

#include "games/turret/siege/siege.h"

void siege_react(const Siege *siege, Event event);
