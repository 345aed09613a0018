#include "arcade/run/stars.h"

const char *const grade_names[GRADE_S + 1] = {"", "C", "B", "A", "S"};

Grade level_grade(const Level *level, const Status *status)
{
    if (status->outcome != OUTCOME_WON || level->grade_a == 0)
        return GRADE_NONE;
    if (level->grade_s != 0 && status->score >= level->grade_s)
        return GRADE_S;
    if (status->score >= level->grade_a)
        return GRADE_A;
    return status->score >= level->grade_b ? GRADE_B : GRADE_C;
}

int32_t goal_figure(Goal goal, const Status *status)
{
    return goal.stat >= 0 ? status->stats[goal.stat] : status->score;
}

bool goal_met(Goal goal, const GameRules *rules, const Status *status)
{
    if (goal.stat == GOAL_WIN)
        return status->outcome == OUTCOME_WON;
    int32_t value = goal_figure(goal, status);
    if (goal.stat == GOAL_GRADE_A)
        return value >= goal.target;
    return rules->stats[goal.stat].fewer_is_better ? value <= goal.target : value >= goal.target;
}

int level_stars(const Level *level, const GameRules *rules, const Status *status)
{
    int stars = 0;
    for (int i = 0; i < STARS && status->outcome == OUTCOME_WON; i++)
        stars |= goal_met(level->goals[i], rules, status) << i;
    return stars;
}

int level_goal_count(const Level *level)
{
    for (int i = 0; i < STARS; i++) {
        if (level->goals[i].stat != GOAL_WIN)
            return STARS;
    }
    return 1;
}

int stars_count(int stars)
{
    int count = 0;
    for (int i = 0; i < STARS; i++)
        count += stars >> i & 1;
    return count;
}
