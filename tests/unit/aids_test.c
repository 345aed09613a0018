/* What every game must do for the house rules (engine/aids.h), tried on a stage of its Adventure. */
#include "support/test.h"

#include "support/play.h"
#include "support/tours.h"

static Run run;
static BotDriver driver;

static void start(int game, const char *key, const char *value)
{
    const GameRules *rules = action_game(game)->rules;
    RunSetup setup = run_setup(rules, pack_level(tours_adventure(rules), "3-1", &(Error){""}), 1);
    if (key != NULL)
        assert_true(modifier_read_change(&setup.modifiers.items[setup.modifiers.count++], rules->level_params, key,
                                         value, &(Error){""}));
    run_start(&run, &setup);
}

static Vitals vitals(void)
{
    return run.setup.rules->aids->vitals(&run.state);
}

static Aids *aids(void)
{
    return run.setup.rules->aids->aids(&run.state);
}

static void let_bot_play(Skill skill, int ticks)
{
    bot_driver_start(&driver, skill, 1);
    while (ticks-- > 0 && !run_over(&run))
        run_tick(&run, bot_driver_input(&driver, &run));
}

TEST(the_first_loss_of_life_is_counted_as_a_wound_and_a_shield_turns_it_away)
{
    for (int game = 0; game < action_game_count(); game++) {
        start(game, NULL, NULL);
        int32_t life = vitals().life;
        while (vitals().life == life && !run_over(&run))
            run_tick(&run, (Input){0});
        assert_true(vitals().life < life && aids()->wounds > 0);
        int32_t ticks = run.ticks;

        start(game, "start_shields", "1");
        play_ticks(&run, (Input){0}, ticks);
        assert_int_equal(vitals().life, life);
        assert_true(aids()->wounds == 0 && aids()->blocks > 0 && run.house.shields == 0);
    }
}

TEST(life_can_be_taken_and_given_back)
{
    for (int game = 0; game < action_game_count(); game++) {
        start(game, NULL, NULL);
        Vitals full = vitals();
        run.setup.rules->aids->add_life(&run.state, -2);
        assert_int_equal(vitals().life, full.life - 2);
        assert_int_equal(vitals().full_life, full.full_life);
        run.setup.rules->aids->add_life(&run.state, 1);
        assert_int_equal(vitals().life, full.life - 1);
    }
}

TEST(good_play_makes_streaks_and_a_chain_can_be_mended)
{
    for (int game = 0; game < action_game_count(); game++) {
        const AidRules *rules = action_game(game)->rules->aids;
        start(game, NULL, NULL);
        let_bot_play(SKILL_EXPERT, 36 * SECOND);
        assert_between(vitals().hits, rules->streak, 9 * rules->streak);
        if (rules->mend_chain == NULL)
            continue;
        int32_t chain = vitals().chain;
        assert_true(chain > 0);
        start(game, NULL, NULL);
        rules->mend_chain(&run.state, chain);
        assert_int_equal(vitals().chain, chain);
    }
}
