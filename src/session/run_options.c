#include "session/run_options.h"

#include "session/entropy.h"
#include "session/pair.h"
#include "session/saves.h"
#include "session/selection.h"

static bool seed_is_fixed;
static uint32_t fixed_seed;

static const Param *option_param(int index)
{
    return &selection_pack()->rules->option_params.params[index];
}

static Label option_setting(int index)
{
    return label("%s.%s", selection_pack()->game, option_param(index)->name);
}

bool run_option_offered(int index)
{
    const GameRules *rules = selection_pack()->rules;
    return rules != NULL && level_offers(selection_level(), rules, index);
}

int run_option(int index)
{
    const Param *param = option_param(index);
    const char *chosen = saves_setting(option_setting(index).text);
    for (int choice = 0; choice <= param->high; choice++) {
        if (str_equal(param->choices[choice], chosen))
            return choice;
    }
    return param->fallback;
}

void run_option_choose(int index, int choice)
{
    saves_put_setting(option_setting(index).text, option_param(index)->choices[choice]);
}

void run_options_fix_seed(const uint32_t *seed)
{
    seed_is_fixed = seed != NULL;
    if (seed_is_fixed)
        fixed_seed = *seed;
}

Label run_options_fixed_seed(void)
{
    return seed_is_fixed ? label("%u", fixed_seed) : label_of("");
}

bool run_options_are_for_pair(void)
{
    return pair_is_on() && selection_level()->grid != NULL;
}

static RunSetup setup_with(uint32_t seed)
{
    const GameRules *rules = selection_pack()->rules;
    RunSetup setup = run_setup(rules, selection_level(), seed);
    for (int i = 0; i < rules->option_params.count; i++)
        setup.options.values[i] = run_option(i);
    setup.players = run_options_are_for_pair() ? 2 : 1;
    return setup;
}

/* Only the rules know what an option means. */
int run_options_players(void)
{
    static Run trial;
    if (selection_pack()->rules == NULL)
        return 1;
    RunSetup setup = setup_with(0);
    run_start(&trial, &setup);
    return run_players(&trial);
}

uint32_t run_options_seed(void)
{
    return seed_is_fixed ? fixed_seed : random_next(entropy_random());
}

RunSetup run_options_setup(void)
{
    return setup_with(run_options_seed());
}
