#include "arcade/run/bot_driver.h"

#include <string.h>

void bot_driver_start(BotDriver *bot_driver, Skill skill, uint32_t seed)
{
    for (int player = 0; player < RUN_PLAYERS_MAX; player++)
        bot_start(&bot_driver->bots[player], skill, seed, player);
}

Inputs bot_driver_inputs(BotDriver *bot_driver, const Run *run)
{
    const Bot *first = &bot_driver->bots[0];
    Inputs inputs = {0};
    if (first->skill == SKILL_IDLE)
        return inputs;
    for (int player = 0; player < run->setup.players && run->house.is_on; player++)
        bot_keep_pace(&bot_driver->bots[player], run_pace(run));
    int kept = (run->house.is_on ? BOT_DELAY_MAX : first->senses.delay_ticks) + 1;
    memcpy(&bot_driver->sights[first->ticks % kept], &run->state, run->setup.rules->state_size);
    const GameState *seen = &bot_driver->sights[(first->ticks - bot_unseen_count(first)) % kept];
    for (int player = 0; player < run->setup.players; player++) {
        Bot *bot = &bot_driver->bots[player];
        bot->has_partner = run->setup.players > 1;
        bot->grid = run_setup_grid(&run->setup);
        inputs.of[player] = run->setup.rules->bot(seen, bot);
        bot_remember(bot, inputs.of[player]);
    }
    return inputs;
}

void bot_driver_play(BotDriver *bot_driver, Skill skill, Run *run, const RunSetup *setup, int32_t ticks_max)
{
    run_start(run, setup);
    bot_driver_start(bot_driver, skill, setup->seed);
    while (!run_over(run) && run->ticks < ticks_max)
        run_tick_all(run, bot_driver_inputs(bot_driver, run));
}

bool skill_read(const char *name, Skill *skill, Error *error)
{
    fail(error, "there is no bot \"%s\"; choose one of", name);
    for (int i = 0; i < SKILL_COUNT; i++) {
        if (str_equal_any_case(skill_names[i], name)) {
            *skill = (Skill)i;
            return true;
        }
        error_add_choice(error, i, skill_names[i]);
    }
    return false;
}
