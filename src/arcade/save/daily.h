/* The Daily: for each game, one level and one seed a calendar date. Both follow from the date alone, so every
 * device has the same. Its facts have DAILY_PACK for their pack and the date for their level. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"
#include "arcade/save/fact_set.h"

/* Attempts after the first, and at another day's Daily, are saved under this. */
#define PRACTICE_PACK DAILY_PACK "-practice"

/* The map level of a game's built-in pack that a day's Daily borrows. */
const Level *daily_level(const Pack *pack, int32_t day);

RunSetup daily_setup(const Pack *pack, int32_t day);

/* The attempt that counts, or NULL. */
const Fact *daily_attempt(const FactSet *facts, const char *player, const char *game, int32_t day);

/* How many days in a row the player has played some Daily, up to today or else to yesterday. */
int daily_streak(const FactSet *facts, const char *player, int32_t today);
