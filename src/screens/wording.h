/* How the screens put games, levels, figures and dates into words. */
#pragma once

#include "arcade/pack.h"

/* One of a game's strings: game_text("turret", "name"). */
const char *game_text(const char *game, const char *name);

/* "Level 7" for a map level, or an endless one's name. */
Label level_label(const Pack *pack, int index);

/* A star's condition as a task: "Land 80% of your shots". */
Label goal_label(const GameRules *rules, Goal goal);

/* A stat's value, with its percent sign if it has one. */
Label stat_label(const GameRules *rules, int stat, int32_t value);

/* Minutes and seconds. */
Label duration_label(int64_t ticks);

/* "Today", "Yesterday", "12 May", or with its year if that is not this one. */
Label day_label(int32_t day, int32_t today);
