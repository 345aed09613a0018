/* Holds every Adventure to what it must show, with fewer blind inputs than scripts/measure tries. */
#include "support/test.h"

#include "support/adventure.h"

TEST(every_adventure_has_three_worlds_of_six_and_meets_every_demand)
{
    static StageMeasure stages[ADVENTURE_STAGES];
    Effort effort = {.seeds = ADVENTURE_SEEDS_MAX, .blind_stride = 20, .blind_try_seeds = 1, .blind_finalists = 1};
    int adventures = 0;
    for (const GameEntry *game = registry; game < registry + registry_count; game++) {
        Pack pack;
        Buffer faults = {0};
        assert_int_equal(pack_has_adventure(game->look->id), game->action != NULL && game->look->adventure != NULL);
        if (!pack_has_adventure(game->look->id))
            continue;
        /* Downward's bots plan by imagining their moves, which takes longer. */
        effort.seeds = str_equal(game->look->id, "downward") ? 20 : ADVENTURE_SEEDS_MAX;
        assert_true(pack_read_adventure(&pack, game->look->id, &(Error){""}));
        assert_int_equal(pack.level_count, ADVENTURE_STAGES);
        for (int i = 0; i < ADVENTURE_STAGES; i++) {
            const Level *level = &pack.levels[i];
            assert_string_equal(level->id, label("%d-%d", i / 6 + 1, i % 6 + 1).text);
            assert_true(level->grid != NULL && level->world == i / 6 + 1 && level->boss == (i % 6 == 5));
            assert_true(level->goals[0].stat == GOAL_WIN && level->goals[1].stat == GOAL_GRADE_A &&
                        level->goals[2].stat >= 0);
            stages[i] = adventure_measure_stage(&pack, i, effort);
        }
        adventure_find_faults(stages, ADVENTURE_STAGES, &faults);
        assert_string_equal(buffer_text(&faults), "");
        pack_free(&pack);
        adventures++;
    }
    assert_true(adventures > 0);
}

TEST(a_stage_that_plays_itself_is_found_out)
{
    const char *text = "[pack]\nid = dull\ngame = aliens\n[level a]\n[grid a]\n. x4\n";
    Pack pack;
    Buffer faults = {0};
    assert_true(pack_read(&pack, NULL, "dull.ini", bytes_of(text), &(Error){""}));
    StageMeasure stage = adventure_measure_stage(&pack, 0, (Effort){4, 50, 1, 1});
    adventure_find_faults((StageMeasure[]){stage, stage, stage}, 3, &faults);
    const char *const expected[] = {"blind input wins", "don't rise",       "tie",
                                    "45 to 120 s",      "novice wins over", "15% a step"};
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_contains(faults.data, expected[i]);
    buffer_free(&faults);
    pack_free(&pack);
}
