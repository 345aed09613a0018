/* Points and the chain. A pair shares one chain, which lasts while either who has added to it stays off firm
 * ground. */
#pragma once

#include "games/downward/descent/descent.h"

/* Pays a miner for something, which is also a link unless it stands on firm ground. */
void descent_earn(Descent *game, int index, int part, Point at, Events *events);

/* A miner leaves the chain. If it was the last in it, the first of these pays the chain and the second loses it. */
void descent_bank_chain(Descent *game, int index, Events *events);
void descent_drop_chain(Descent *game, int index, Events *events);

/* Its square, and up to as much again for a pair that has shared it evenly. */
int32_t descent_chain_worth(const Descent *game);

/* Pays for the chain, the time and the hearts that are left. */
void descent_pay_arrival(Descent *game, int index, Events *events);
