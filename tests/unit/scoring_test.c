/* What every Adventure shares: the chain, a score's parts, grades, and a boss's beats. */
#include "support/test.h"

#include "arcade/run/level.h"
#include "arcade/run/stars.h"
#include "engine/boss.h"

TEST(each_step_of_links_raises_the_multiplier_up_to_its_limit)
{
    Chain chain = chain_start(4, 3);
    for (int link = 1; link <= 20; link++) {
        assert_int_equal(chain_extend(&chain), link == 4 || link == 8);
        assert_int_equal(chain.multiplier, int_min(1 + link / 4, 3));
    }
    assert_int_equal(chain.links, 4);
}

TEST(a_mistake_halves_or_breaks_it_and_the_best_is_kept)
{
    Chain chain = chain_start(2, 8);
    for (int link = 0; link < 13; link++)
        chain_extend(&chain);
    assert_true(chain_halve(&chain) && chain.multiplier == 3 && chain.links == 0);
    assert_true(chain_break(&chain) && chain.multiplier == 1 && chain.best == 7);
    assert_false(chain_halve(&chain));
    assert_int_equal(chain.multiplier, 1);
}

TEST(a_chain_with_no_step_never_rises)
{
    Chain chain = chain_start(0, 8);
    assert_false(chain_extend(&chain));
    assert_int_equal(chain.multiplier, 1);
}

TEST(the_parts_add_up_to_the_score_even_at_its_limit)
{
    Score score = {0};
    assert_int_equal(score_pay_chained(&score, 1, 100, &(Chain){.multiplier = 4}), 400);
    assert_true(score.parts[1] == 100 && score.parts[SCORE_PART_CHAIN] == 300);
    score_pay(&score, 2, INT64_MAX);
    assert_int_equal(score_pay_chained(&score, 1, SCORE_MAX, &(Chain){.multiplier = 20}), 0);
    assert_true(score.total == SCORE_MAX && score.parts[0] + score.parts[1] + score.parts[2] == SCORE_MAX);
}

TEST(only_a_win_is_graded_and_each_grade_starts_at_its_score)
{
    Level level = {.grade_b = 10, .grade_a = 20, .grade_s = 30};
    const int32_t scores[] = {9, 10, 19, 20, 29, 30};
    const Grade grades[] = {GRADE_C, GRADE_B, GRADE_B, GRADE_A, GRADE_A, GRADE_S};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        Status status = {.outcome = OUTCOME_WON, .score = scores[i]};
        assert_int_equal(level_grade(&level, &status), grades[i]);
        assert_int_equal(goal_met((Goal){GOAL_GRADE_A, 20}, NULL, &status), grades[i] >= GRADE_A);
    }
    assert_int_equal(level_grade(&level, &(Status){.outcome = OUTCOME_LOST, .score = 99}), GRADE_NONE);
    assert_int_equal(level_grade(&(Level){0}, &(Status){.outcome = OUTCOME_WON, .score = 99}), GRADE_NONE);
}

static int ticks_to_next_beat(Boss *boss)
{
    int ticks = 1;
    while (!boss_tick(boss, (BossTempo){.rest_ticks = 5, .tell_ticks = 6, .attack_ticks = 7, .open_ticks = 8}))
        ticks++;
    return ticks;
}

TEST(a_boss_tells_each_attack_opens_after_it_and_dies_with_its_first_part)
{
    Boss boss;
    boss_arrive(&boss);
    boss_add_part(&boss, 2);
    boss_add_part(&boss, 1);
    const int lengths[] = {BOSS_ARRIVAL_TICKS, 5, 6, 7, 8, 5};
    const BossBeat beats[] = {BOSS_RESTING, BOSS_TELLING, BOSS_ATTACKING, BOSS_OPEN, BOSS_RESTING, BOSS_TELLING};
    for (int i = 0; i < COUNT_OF(beats); i++) {
        assert_int_equal(ticks_to_next_beat(&boss), lengths[i]);
        assert_int_equal(boss.beat, beats[i]);
    }
    assert_true(boss_hurt(&boss, 1, 9, 0) && boss_limbs_left(&boss) == 0 && boss_is_fighting(&boss));
    assert_false(boss_hurt(&boss, 1, 1, 0) || boss_hurt(&boss, 0, 1, 0));
    assert_true(boss_hurt(&boss, 0, 1, 0) && boss.beat == BOSS_DYING);
    assert_int_equal(ticks_to_next_beat(&boss), BOSS_DYING_TICKS);
    assert_false(boss_is_present(&boss));
}
