#include "arcade/create/rating.h"

#include <string.h>

enum {
    SKILLS_RATED = SKILL_EXPERT - SKILL_NOVICE + 1,
    RUN_TICKS_MAX = 30 * 60 * TICKS_PER_SECOND, /* a run that lasts longer is not won */
    TICKS_MAX = 300000,                         /* after which no further seed is begun */
};

/* Each seed is played by every bot before the next, so that early figures are fair to all. */
static Skill skill_playing(const Rating *rating)
{
    return (Skill)(SKILL_EXPERT - rating->runs_ended % SKILLS_RATED);
}

static void start_run(Rating *rating, RunSetup setup)
{
    setup.seed = (uint32_t)(1 + rating->runs_ended / SKILLS_RATED);
    run_start(&rating->run, &setup);
    bot_driver_start(&rating->driver, skill_playing(rating), setup.seed);
}

void rating_start(Rating *rating, const Stage *stage)
{
    memset(rating, 0, offsetof(Rating, run)); /* the rest is large, and is set below */
    start_run(rating, stage_setup(stage, 0, 0));
}

/* The latest that has something in it. A row that repeats is not counted as played until its last time. */
static int row_to_blame(const Run *run)
{
    const Grid *grid = &run->setup.grid;
    int row = int_clamp(run->status.row, 0, grid->row_count);
    if (row == grid->row_count || grid->rows[row].repeat == 1)
        row--;
    while (row > 0 && stage_row_thing_count(&grid->rows[row]) == 0)
        row--;
    return int_max(row, 0);
}

static void count_run(Rating *rating)
{
    const Status *status = &rating->run.status;
    Skill skill = skill_playing(rating);
    rating->runs[skill]++;
    rating->runs_ended++;
    if (status->outcome != OUTCOME_WON) {
        rating->losses[row_to_blame(&rating->run)]++;
        return;
    }
    int32_t *scores = rating->win_scores[skill];
    int place = rating->wins[skill]++;
    for (; place > 0 && scores[place - 1] > status->score; place--)
        scores[place] = scores[place - 1];
    scores[place] = status->score;
}

void rating_advance(Rating *rating, int ticks)
{
    Run *run = &rating->run;
    for (; ticks > 0 && !rating->done; ticks--) {
        run_tick_all(run, bot_driver_inputs(&rating->driver, run));
        rating->ticks_played++;
        while (rating->runs_ended == 0 && rating->timed_rows < int_min(run->status.row, GRID_ROWS_MAX))
            rating->row_ticks[rating->timed_rows++] = run->ticks;
        if (!run_over(run) && run->ticks < RUN_TICKS_MAX)
            continue;
        count_run(rating);
        bool seed_is_over = rating->runs_ended % SKILLS_RATED == 0;
        rating->done =
            seed_is_over && (rating->runs[SKILL_NOVICE] == RATING_SEEDS || rating->ticks_played >= TICKS_MAX);
        if (!rating->done)
            start_run(rating, run->setup);
        return; /* starting a run is work enough for one call */
    }
}

int rating_win_percent(const Rating *rating, Skill skill)
{
    return int_percent(rating->wins[skill], rating->runs[skill]);
}

Difficulty rating_difficulty(const Rating *rating)
{
    if (rating_win_percent(rating, SKILL_NOVICE) >= 70)
        return RATED_EASY;
    if (rating_win_percent(rating, SKILL_AVERAGE) >= 50)
        return RATED_FAIR;
    if (rating_win_percent(rating, SKILL_EXPERT) >= 50)
        return RATED_HARD;
    int wins = rating->wins[SKILL_NOVICE] + rating->wins[SKILL_AVERAGE] + rating->wins[SKILL_EXPERT];
    return wins > 0 ? RATED_BRUTAL : RATED_UNBEATEN;
}

/* Down to two figures. */
static int32_t rounded(int32_t score)
{
    int32_t unit = 1;
    while (score / unit >= 100)
        unit *= 10;
    return score / unit * unit;
}

/* Each grade is the median win of one bot. It is at most nine tenths of the grade above, and three quarters of it
 * if that bot never wins. */
bool rating_grades(const Rating *rating, int32_t scores[3])
{
    int32_t medians[SKILLS_RATED], best = 0;
    for (int i = 0; i < SKILLS_RATED; i++) {
        medians[i] = rating->win_scores[SKILL_NOVICE + i][rating->wins[SKILL_NOVICE + i] / 2];
        best = int_max(best, medians[i]);
    }
    scores[2] = rounded(best);
    for (int i = 1; i >= 0; i--)
        scores[i] = rounded(medians[i] > 0 ? int_min(medians[i], scores[i + 1] / 10 * 9) : scores[i + 1] / 4 * 3);
    return scores[1] > 0;
}
