/* The difficulty curve of every action game, as the bots measure it.
 *
 * To tune one game, name it: `CURVE_TABLE=turret curve_test` checks that game alone and prints its table. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/pack.h"
#include "games/registry.h"

enum { SEEDS = 50, MEASURES_MAX = 256, SHORTEST_SECONDS = 60, LONGEST_SECONDS = 180 };

/* What one bot made of one level. */
typedef struct {
    int wins, losses, three_stars;
    int32_t median_seconds, median_score;
} Tally;

typedef struct {
    Label name;
    bool endless, first, last;
    Tally by[SKILL_COUNT];
    int32_t median_win_seconds; /* over every bot's wins */
} Measure;

static void measure_level(Measure *measure, const GameRules *rules, const Level *level)
{
    static BotDriver bot_driver;
    static Run run;
    int32_t win_seconds[SKILL_COUNT * SEEDS];
    int win_count = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        Tally *tally = &measure->by[skill];
        int32_t seconds[SEEDS];
        int32_t scores[SEEDS];
        for (int i = 0; i < SEEDS; i++) {
            RunSetup setup = run_setup(rules, level, (uint32_t)i + 1);
            bot_driver_play(&bot_driver, (Skill)skill, &run, &setup, RUN_TICKS_DEFAULT);
            seconds[i] = run.ticks / TICKS_PER_SECOND;
            scores[i] = run.status.score;
            tally->wins += run.status.outcome == OUTCOME_WON;
            tally->losses += run.status.outcome == OUTCOME_LOST;
            tally->three_stars += stars_count(run_stars(&run)) == STARS;
            if (run.status.outcome == OUTCOME_WON)
                win_seconds[win_count++] = seconds[i];
        }
        tally->median_seconds = median(seconds, SEEDS);
        tally->median_score = median(scores, SEEDS);
    }
    measure->median_win_seconds = median(win_seconds, win_count);
}

static void print_heading(void)
{
    printf("%-16s", "");
    for (int skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        printf(" | %-26s", skill_names[skill]);
    printf("\n%-16s", "level");
    for (int skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++)
        printf(" | %4s %7s %5s %7s", "wins", "3 stars", "time", "score");
    printf("\n");
}

static void print_row(const Measure *measure)
{
    printf("%-16s", measure->name.text);
    for (int skill = SKILL_NOVICE; skill < SKILL_COUNT; skill++) {
        const Tally *tally = &measure->by[skill];
        printf(" | %3d%% %6d%% %4ds %7d", int_percent(tally->wins, SEEDS), int_percent(tally->three_stars, SEEDS),
               tally->median_seconds, tally->median_score);
    }
    printf("\n");
}

static Measure measures[MEASURES_MAX];
static int measure_count;

static void measure_game(const GameRules *rules)
{
    Pack pack;
    Error error;
    if (!pack_read_builtin(&pack, rules->id, &error))
        fail_test("%s", error.message);
    assert_between(pack.map_count, 1, pack.level_count - 1);
    assert_between(measure_count + pack.level_count, 1, MEASURES_MAX);
    for (int i = 0; i < pack.level_count; i++) {
        Measure *measure = &measures[measure_count++];
        *measure = (Measure){.name = label("%s %s", rules->id, pack.levels[i].id),
                             .endless = i >= pack.map_count,
                             .first = i == 0,
                             .last = i == pack.map_count - 1};
        measure_level(measure, rules, &pack.levels[i]);
    }
    pack_free(&pack);
}

/* The runs are played once, for whichever test comes first. A failure here fails each of them. */
static void measure_games(void)
{
    static bool measured;
    if (measured)
        return;
    measure_count = 0;
    const char *chosen = getenv("CURVE_TABLE");
    if (chosen == NULL) {
        for (int i = 0; i < action_game_count(); i++)
            measure_game(action_game(i)->rules);
    } else {
        Error error;
        const Game *game = action_game_find(chosen, &error);
        if (game == NULL)
            fail_test("CURVE_TABLE: %s", error.message);
        else
            measure_game(game->rules);
        print_heading();
        for (int i = 0; i < measure_count; i++)
            print_row(&measures[i]);
    }
    measured = true;
}

/* Fails with the row of every level that a claim doesn't hold for. */
static void check_claim(bool (*holds)(const Measure *))
{
    measure_games();
    int faults = 0;
    for (int i = 0; i < measure_count; i++) {
        if (holds(&measures[i]))
            continue;
        if (faults++ == 0)
            print_heading();
        print_row(&measures[i]);
    }
    assert_int_equal(faults, 0);
}

/* A test that the condition holds for each `level`. */
#define CLAIM(name, condition)                                                                                     \
    static bool name##_holds(const Measure *level)                                                                 \
    {                                                                                                              \
        return condition;                                                                                          \
    }                                                                                                              \
    TEST(name)                                                                                                     \
    {                                                                                                              \
        check_claim(name##_holds);                                                                                 \
    }

static int32_t win_percent(const Measure *level, Skill skill)
{
    return int_percent(level->by[skill].wins, SEEDS);
}

static bool scores_rise_with_skill(const Measure *level)
{
    return level->by[SKILL_NOVICE].median_score < level->by[SKILL_AVERAGE].median_score &&
           level->by[SKILL_AVERAGE].median_score < level->by[SKILL_EXPERT].median_score;
}

static int three_star_runs(const Measure *level)
{
    int runs = 0;
    for (int skill = 0; skill < SKILL_COUNT; skill++)
        runs += level->by[skill].three_stars;
    return runs;
}

static bool lasts_sensibly(const Measure *level)
{
    return level->median_win_seconds >= SHORTEST_SECONDS && level->median_win_seconds <= LONGEST_SECONDS;
}

CLAIM(expert_wins_each_map_level_on_most_seeds, level->endless || win_percent(level, SKILL_EXPERT) >= 80)
CLAIM(novice_wins_the_first_level_on_most_seeds, !level->first || win_percent(level, SKILL_NOVICE) >= 80)
CLAIM(novice_wins_the_last_level_on_few_seeds, !level->last || win_percent(level, SKILL_NOVICE) <= 20)
CLAIM(idle_wins_no_level, level->by[SKILL_IDLE].wins == 0)
CLAIM(idle_loses_classic, !level->endless || level->by[SKILL_IDLE].losses == SEEDS)
CLAIM(classic_scores_rise_with_skill, !level->endless || scores_rise_with_skill(level))
CLAIM(even_expert_loses_classic_in_the_end, !level->endless || level->by[SKILL_EXPERT].losses == SEEDS)
CLAIM(some_run_earns_three_stars_on_each_map_level, level->endless || three_star_runs(level) > 0)
CLAIM(winning_a_map_level_takes_one_to_three_minutes, level->endless || lasts_sensibly(level))
