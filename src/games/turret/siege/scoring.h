/* What kills pay, what wounds cost, and the chain between them. */
#pragma once

#include "games/turret/siege/siege.h"

/* Counts a bug's death toward the score, the chain, the scrap meter, the shockwave and the shot's haul. */
void siege_score_kill(Siege *siege, const SiegeBody *bug, SiegeHaul *haul, Events *events);

/* Announces what a shot has killed, once it is spent. */
void siege_close_haul(Siege *siege, SiegeHaul haul, Point at, Events *events);

/* Keeps the chain from lapsing, as a kill does. */
void siege_refresh_chain(Siege *siege);
void siege_halve_chain(Siege *siege, Events *events);
void siege_run_down_chain(Siege *siege, Events *events);

void siege_damage_base(Siege *siege, int32_t damage, Point from, Events *events);
void siege_pay_for_win(Siege *siege);

/* The charge at which the shockwave is ready; 0 in a level without one. */
int32_t siege_full_charge(const Siege *siege);

static inline bool siege_wave_is_ready(const Siege *siege)
{
    return siege->level.shockwave > 0 && siege->charge >= siege_full_charge(siege);
}
