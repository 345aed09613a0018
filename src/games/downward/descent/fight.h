/* A boss's fight: its beats and phases, the hits on it, and its end. */
#pragma once

#include "games/downward/descent/descent.h"

void descent_move_boss(Descent *game, Events *events);

/* What would come of a body's being where it is, `ahead` ticks from now. `margin` is as in things.h. */
DescentMeeting descent_meet_boss(const Descent *game, const DescentBody *body, int32_t ahead, Fixed margin);

void descent_hit_boss(Descent *game, int index, Events *events);
