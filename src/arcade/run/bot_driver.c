#include "arcade/run/bot_driver.h"

#include <string.h>

void bot_driver_start(BotDriver *bot_driver, Skill skill, uint32_t seed)
{
    bot_start(&bot_driver->bot, skill, seed);
}

Input bot_driver_input(BotDriver *bot_driver, const Run *run)
{
    Bot *bot = &bot_driver->bot;
    if (bot->skill == SKILL_IDLE)
        return (Input){0};
    int kept = bot->senses.delay_ticks + 1;
    memcpy(&bot_driver->sights[bot->ticks % kept], &run->state, run->setup.rules->state_size);
    Input input = run->setup.rules->bot(&bot_driver->sights[(bot->ticks - bot_unseen_count(bot)) % kept], bot);
    bot_remember(bot, input);
    return input;
}

void bot_driver_play(BotDriver *bot_driver, Skill skill, Run *run, const RunSetup *setup, int32_t ticks_max)
{
    run_start(run, setup);
    bot_driver_start(bot_driver, skill, setup->seed);
    while (!run_over(run) && run->ticks < ticks_max)
        run_tick(run, bot_driver_input(bot_driver, run));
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
