/* Puts a bot at each player's controls. It keeps the last few states and shows the bots only an old one. */
#pragma once

#include "arcade/run/run.h"
#include "engine/bot.h"

/* Some 700 KB: keep it off the stack. */
typedef struct {
    Bot bots[RUN_PLAYERS_MAX];
    GameState sights[BOT_DELAY_MAX + 1];
} BotDriver;

void bot_driver_start(BotDriver *bot_driver, Skill skill, uint32_t seed);

/* The bots' inputs for the run's next tick. Call it once before each tick. */
Inputs bot_driver_inputs(BotDriver *bot_driver, const Run *run);

/* The same, for a run of one player. */
static inline Input bot_driver_input(BotDriver *bot_driver, const Run *run)
{
    return bot_driver_inputs(bot_driver, run).of[0];
}

/* Starts a run and lets a bot play it to its end, or for `ticks_max`. */
void bot_driver_play(BotDriver *bot_driver, Skill skill, Run *run, const RunSetup *setup, int32_t ticks_max);

/* The skill of that name, or false and an error that lists the names. */
bool skill_read(const char *name, Skill *skill, Error *error);
