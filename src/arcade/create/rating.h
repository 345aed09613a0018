/* How hard a stage is, as the bots find it. They play a few ticks at a time, so that it can go on behind a screen.
 */
#pragma once

#include "arcade/create/stage.h"
#include "arcade/run/bot_driver.h"

enum { RATING_SEEDS = 10 };

typedef enum { RATED_EASY, RATED_FAIR, RATED_HARD, RATED_BRUTAL, RATED_UNBEATEN } Difficulty;

/* Some 450 KB: keep it off the stack. Its figures grow as runs end. */
typedef struct {
    int runs[SKILL_COUNT], wins[SKILL_COUNT];
    int32_t win_scores[SKILL_COUNT][RATING_SEEDS]; /* the lowest first */
    uint8_t losses[GRID_ROWS_MAX];                 /* by the last row before each that had something in it */
    int32_t row_ticks[GRID_ROWS_MAX];              /* when the first expert reached each row, */
    int timed_rows;                                /* for so many of them */
    bool done;

    int runs_ended;
    int32_t ticks_played;
    Run run;
    BotDriver driver;
} Rating;

void rating_start(Rating *rating, const Stage *stage);

/* Plays at most so many ticks. */
void rating_advance(Rating *rating, int ticks);

/* From 0 to 100. */
int rating_win_percent(const Rating *rating, Skill skill);

Difficulty rating_difficulty(const Rating *rating);

/* The scores to suggest for the grades B, A and S, in that order. False if no bot has won with a score. */
bool rating_grades(const Rating *rating, int32_t scores[3]);
