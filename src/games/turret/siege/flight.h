/* Shots in flight, and what each kind does to the body that it meets. */
#pragma once

#include "games/turret/siege/siege.h"

void siege_move_shots(Siege *siege, Events *events);
