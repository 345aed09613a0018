/* The ways into the Daily: to its screen, which shows one day, and from there into a game. */
#pragma once

#include "screens/common/game_mode.h"

/* A link to a day's Daily ends with this and the date. */
#define DAILY_LINK_PREFIX "daily="

/* The Originals that a game's Daily is asked of, in the language that the game is being played in. */
const Pack *daily_pack(const GameEntry *game);

/* Shows the Daily's screen. A day that has not come yet shows today. */
void daily_show(int32_t day);

/* Leaves a level for where it was chosen: its day if it is a Daily, and otherwise the map. */
void daily_or_map_show(LevelName name);

/* Today's screen turns to the next day at midnight. */
int32_t daily_shown_day(void);

/* Starts it, or goes on with it, as soon as its files are here. */
void daily_start(const Pack *originals, int32_t day);
