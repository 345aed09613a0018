/* A warning must never be wrong: the built-in levels have none, and no run passes a limit that a review gives. */
#include <string.h>

#include "arcade/run/bot_driver.h"
#include "arcade/run/level_warnings.h"
#include "base/assets.h"
#include "support/test.h"

enum { SEEDS = 3 };

static void assert_runs_keep_to_limits(const GameRules *rules, const Level *level)
{
    static BotDriver bot_driver;
    static Run run;
    LevelReview review = {0};
    for (int i = 0; i < REVIEWED_STATS_MAX; i++)
        review.stat_limits[i] = INT32_MAX;
    if (level->grid != NULL)
        rules->review_stage(level->values, level->grid, &review);
    else
        rules->review(level->values, &review);
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        RunSetup setup = run_setup(rules, level, seed);
        bot_driver_play(&bot_driver, SKILL_EXPERT, &run, &setup, RUN_TICKS_DEFAULT);
        for (int i = 0; i < rules->stat_count; i++) {
            if (run.status.stats[i] > review.stat_limits[i])
                fail_test("%s level %s: %s is %d, above %d", rules->id, level->id, rules->stats[i].name,
                          run.status.stats[i], review.stat_limits[i]);
        }
    }
}

TEST(no_built_in_pack_has_a_warning_and_no_run_passes_a_limit)
{
    static Mistakes warnings;
    int reviewed = 0;
    for (const Asset *asset = assets; asset < assets + assets_count; asset++) {
        if (!str_starts_with(asset->path, "levels/"))
            continue;
        Pack pack;
        Label id = label("%s", asset->path + strlen("levels/"));
        id.text[strlen(id.text) - strlen(".ini")] = '\0';
        assert_true(pack_read_builtin(&pack, id.text, &(Error){""}));
        pack_warnings(&pack, asset->path, asset->bytes, &warnings);
        if (warnings.count > 0)
            fail_test("%s", warnings.items[0].message);
        for (int i = 0; pack.rules != NULL && pack.rules->review != NULL && i < pack.map_count; i++) {
            if (pack.levels[i].grid != NULL && pack.rules->review_stage == NULL)
                continue;
            assert_runs_keep_to_limits(pack.rules, &pack.levels[i]);
            reviewed++;
        }
        pack_free(&pack);
    }
    assert_true(reviewed >= 56);
}

TEST(a_stage_of_turret_is_warned_of_a_star_that_its_grid_or_its_picks_rule_out)
{
    static Mistakes warnings;
    Bytes text = bytes_of("[pack]\nformat = 2\nid = a\ngame = turret\n[level a]\npicks = 3\n"
                          "star_1 = kills 6\nstar_2 = barrels 3\nstar_3 = fusions 1\n[grid a]\nxxmp\n");
    Pack pack;
    assert_true(pack_read(&pack, NULL, "a.ini", text, &(Error){""}));
    pack_warnings(&pack, "a.ini", text, &warnings);
    assert_int_equal(warnings.count, 2);
    assert_contains(warnings.items[0].message, "it needs barrels 3, and this level allows at most 2");
    assert_contains(warnings.items[1].message, "it needs fusions 1, and this level allows at most 0");
    pack_free(&pack);
}
