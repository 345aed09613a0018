/* The feats of skill can be earned by play. tests/unit/screens/feats_test.c has every feat's threshold. */
#include "support/test.h"

#include "session/current_feats.h"
#include "support/driver.h"

enum { AVERAGE_TRIES = 5, EXPERT_TRIES = 5 };

TEST(a_bot_earns_each_feat_of_one_level_and_no_perk_needs_an_expert)
{
    for (const Feat *feat = feats; feat < feats + FEAT_COUNT; feat++) {
        if (feat->level == NULL)
            continue;
        driver_start(1280, 720);
        int tries_max = feat->perk != NULL ? AVERAGE_TRIES : AVERAGE_TRIES + EXPERT_TRIES;
        for (int tries = 0; tries < tries_max && !current_feats_has(feat); tries++) {
            Label seed = label("%d", tries + 1);
            AppRequest request = {feat->game, feat->level, seed.text};
            assert_int_equal(app_open(&request, &(Error){""}), APP_OPENED);
            driver_let_bot_play(tries < AVERAGE_TRIES ? SKILL_AVERAGE : SKILL_EXPERT, RUN_TICKS_DEFAULT);
        }
        if (!current_feats_has(feat))
            fail_test("no bot earned %s", feat->id);
    }
}
