/* Puts a bot at the controls of a run. It keeps the last few states and shows the bot only an old one. */
#pragma once

#include "arcade/run/run.h"
#include "engine/bot.h"

/* Some 400 KB: keep it off the stack. */
typedef struct {
    Bot bot;
    GameState sights[BOT_DELAY_MAX + 1];
} BotDriver;

void bot_driver_start(BotDriver *bot_driver, Skill skill, uint32_t seed);

/* The bot's input for the run's next tick. Call it once before each tick. */
Input bot_driver_input(BotDriver *bot_driver, const Run *run);

/* Starts a run and lets a bot play it to its end, or for `ticks_max`. */
void bot_driver_play(BotDriver *bot_driver, Skill skill, Run *run, const RunSetup *setup, int32_t ticks_max);

/* The skill of that name, or false and an error that lists the names. */
bool skill_read(const char *name, Skill *skill, Error *error);
