/* How a player has done in the Daily. Its facts have DAILY_PACK for their pack and the date for their level, and
 * its medal is the count of their stars: one for bronze, two for silver and three for gold. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/save/fact_set.h"

/* The attempt that counts, or NULL. */
const Fact *daily_attempt(const FactSet *facts, const char *player, const char *game, int32_t day);

/* How many days in a row the player has played some Daily, up to today or else to yesterday. */
int daily_streak(const FactSet *facts, const char *player, int32_t today);
