#include "support/test.h"

#include "arcade/save/progress.h"
#include "arcade/save/records.h"
#include "arcade/save/score_history.h"
#include "base/date.h"

static const GameRules rules = {.id = "toy"};
static Level levels[] = {{.id = "1"}, {.id = "2"}, {.id = "3"}, {.id = "classic", .kind = LEVEL_CLASSIC}};
static const Pack pack = {.id = "toy",
                          .game = "toy",
                          .format = &action_levels,
                          .rules = &rules,
                          .levels = levels,
                          .level_count = 4,
                          .map_count = 3};

static Fact run_of(const char *id, const char *level, int score, int stars)
{
    Fact fact = {FACT_RUN, .time = 1000,
                 .run = {"toy", "toy", .score = score, .won = stars != 0, .stars = stars, .players = 1}};
    str_copy(fact.id, sizeof fact.id, id);
    str_copy(fact.run.level, ID_MAX, level);
    return fact;
}

TEST(joining_twice_changes_nothing)
{
    FactSet facts = {0};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 500; i++) {
            Fact fact = run_of(label("run%d", i).text, "1", i, 0);
            assert_int_equal(fact_set_join(&facts, &fact), round == 0);
        }
    }
    assert_int_equal(facts.count, 500);
    assert_int_equal(fact_set_find(&facts, FACT_RUN, "run123")->run.score, 123);
    assert_null(fact_set_find(&facts, FACT_SETTING, "run123"));
    fact_set_free(&facts);
}

TEST(a_new_setting_wins_even_when_the_clock_went_back)
{
    FactSet facts = {0};
    fact_set_join(&facts, &(Fact){FACT_SETTING, "muted", 9000, .setting = {"yes"}});
    fact_set_add(&facts, (Fact){FACT_SETTING, "muted", 5, .setting = {"no"}});
    assert_string_equal(fact_set_find(&facts, FACT_SETTING, "muted")->setting.value, "no");
    assert_int_equal(fact_set_unsaved(&facts, 0)->time, 9001);
    fact_set_free(&facts);
}

TEST(stars_add_up_over_runs_and_other_packs_do_not_count)
{
    static Progress progress;
    FactSet facts = {0};
    Fact foreign = run_of("c", "2", 9999, 7);
    str_copy(foreign.run.pack, ID_MAX, "mine");
    fact_set_add(&facts, run_of("a", "1", 300, 3));
    fact_set_add(&facts, run_of("b", "1", 200, 5));
    fact_set_add(&facts, foreign);
    progress_read(&progress, &facts, &pack, "");
    assert_int_equal(progress.stars, 3);
    assert_int_equal(progress.best, 300);
    assert_int_equal(progress.current, 1);
    assert_true(progress_is_open(&progress, &pack, 1) && progress_is_open(&progress, &pack, 3));
    assert_false(progress_is_open(&progress, &pack, 2));
    fact_set_free(&facts);
}

TEST(the_table_has_the_best_runs_with_the_earlier_first_among_equals)
{
    FactSet facts = {0};
    const int scores[] = {10, 50, 30, 50, 5, 40};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Fact fact = run_of(label("%d", i).text, "1", scores[i], 0);
        fact.time = 100 - i;
        fact_set_add(&facts, fact);
    }
    const Fact *top[3];
    assert_int_equal(records_top(&facts, &(RunFact){"toy", "toy", "1", .players = 1}, NULL, top, 3), 3);
    assert_string_equal(label("%s%s%s", top[0]->id, top[1]->id, top[2]->id).text, "315");
    fact_set_free(&facts);
}

TEST(a_curve_follows_the_score_however_long_the_run)
{
    for (int length = 600; length <= 600000; length *= 10) {
        ScoreHistory recorder = {0};
        for (int tick = 1; tick <= length; tick++)
            score_history_record(&recorder, tick, tick);
        RunFact run = {.ticks = length, .score = length};
        int32_t points[SCORE_HISTORY_POINTS];
        score_history_write(&recorder, &run);
        score_history_read(&run, points);
        assert_between(points[SCORE_HISTORY_POINTS / 2 - 1], length * 0.48, length * 0.5);
        assert_int_equal(points[SCORE_HISTORY_POINTS - 1], length);
    }
}

TEST(dates_follow_the_local_clock_and_leap_years)
{
    const int64_t late_on_28_february_2028 = 1835393400000;
    Date utc = date_of(day_of(late_on_28_february_2028, 0)), east = date_of(day_of(late_on_28_february_2028, 60));
    assert_string_equal(label("%d-%d-%d %d-%d", utc.year, utc.month, utc.day, east.month, east.day).text,
                        "2028-2-28 2-29");
}
