/* How the screens put games, levels, figures and dates into words. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"
#include "arcade/save/fact.h"

/* One of a game's strings: game_text("turret", "name"). */
const char *game_text(const char *game, const char *name);

/* A level's "name", "headline" or "news". A built-in level's is translated by the string GAME.level.ID.KEY. */
const char *level_text(const Pack *pack, const Level *level, const char *key);

/* " at 70%" for a slowed run, and otherwise nothing. */
Label speed_mark(int64_t percent);

/* "Level 7" for a map level, or an endless one's name. */
Label level_label(const Pack *pack, int index);

/* A star's condition as a task: "Land 80% of your shots". */
Label goal_label(const GameRules *rules, Goal goal, bool of_stage);

/* The prompt of its grid that a run shows now, in the language of the screens; or NULL. */
const char *saying_text(const Run *run);

Colour grade_colour(Grade grade);

/* A stat's value, with its percent sign if it has one. */
Label stat_label(const GameRules *rules, int stat, int32_t value);

/* Minutes and seconds. */
Label duration_label(int64_t ticks);

/* "12 May", or with its year if that is not this one. */
Label date_label(int32_t day, int32_t today);

/* The same, or "Today" or "Yesterday". */
Label day_label(int32_t day, int32_t today);

/* Where a run was played: "Level 3", "Classic", "Daily, 25 Dec" or "Custom level". */
Label run_origin_label(const RunFact *table);

/* With the game's name before it. */
Label run_origin_full_label(const RunFact *table);

/* "Originals", or "Adventure" unless the game has a string GAME.adventure. */
const char *map_name(const char *game, bool adventure);

/* "2 of 3 stars". */
Label stars_label(int count, int most);

/* The chosen game's name and then a part of it, for the window's title: "Turret · Map". */
Label game_place_label(const char *part);
