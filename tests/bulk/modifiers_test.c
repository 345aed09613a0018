/* Twists and perks in whole runs, and a sample of the Tour's balance. scripts/measure has the full sweeps. */
#include "support/test.h"

#include "support/tours.h"

TEST(each_perk_changes_a_bots_results_in_each_game_that_it_names)
{
    for (int game = 0; game < action_game_count(); game++) {
        const GameRules *rules = action_game(game)->rules;
        Effect plain = tours_effect(rules, NULL, SKILL_AVERAGE, 2);
        for (int i = 0; i < catalogue_count(MODIFIER_PERK); i++) {
            const CatalogueEntry *perk = catalogue_at(MODIFIER_PERK, i);
            if (catalogue_suits(perk, rules) && tours_effect(rules, perk, SKILL_AVERAGE, 2).hash == plain.hash)
                fail_test("%s changes nothing in %s", perk->id, rules->id);
        }
    }
}

TEST(a_random_set_of_modifiers_lets_every_stage_end)
{
    assert_int_equal(tours_try_random_sets(3), 3 * 18 * action_game_count());
}

TEST(skill_and_rank_decide_a_tour)
{
    enum { SEEDS = 12 };
    TourTally novice = tours_measure(SKILL_NOVICE, 1, tour_all_perks(), SEEDS);
    assert_between(novice.first_acts, SEEDS / 2, SEEDS);
    assert_between(novice.wins, 0, 1);
    assert_between(tours_measure(SKILL_AVERAGE, 1, tour_all_perks(), SEEDS).wins, 2, 9);
    assert_between(tours_measure(SKILL_EXPERT, 1, tour_all_perks(), SEEDS).wins, 9, SEEDS);
    assert_between(tours_measure(SKILL_EXPERT, TOUR_RANKS, tour_all_perks(), SEEDS).wins, 0, 5);
}
