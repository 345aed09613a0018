/* The bots that play stages. They differ in their senses and in what they have learnt. */
#pragma once

#include "engine/bot.h"
#include "games/turret/siege/siege.h"

Input siege_bot(const Siege *seen, Bot *bot);

/* Has a bot that has just been started take one weapon whenever it can, to measure that weapon. */
void siege_bot_favour(Bot *bot, SiegeUpgrade weapon);
