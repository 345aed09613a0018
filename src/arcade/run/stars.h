/* How a result is judged: the stars that it earns on a level, and its grade. */
#pragma once

#include "arcade/run/level.h"

/* Only a win is graded, and only in a level that gives the scores for it. */
typedef enum { GRADE_NONE, GRADE_C, GRADE_B, GRADE_A, GRADE_S } Grade;

extern const char *const grade_names[GRADE_S + 1];

Grade level_grade(const Level *level, const Status *status);

/* The figure that a condition is about. */
int32_t goal_figure(Goal goal, const Status *status);

/* Whether the figures meet a condition, leaving aside whether the level is won. */
bool goal_met(Goal goal, const GameRules *rules, const Status *status);

/* The stars that a result earns, one bit each. */
int level_stars(const Level *level, const GameRules *rules, const Status *status);

/* How many conditions there are to list: one if a win earns every star. */
int level_goal_count(const Level *level);

/* How many stars such bits stand for. */
int stars_count(int stars);
