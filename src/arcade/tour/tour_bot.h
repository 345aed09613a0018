/* A bot plays a whole Tour. It takes its perks at random, so that no perk's record comes from a bot's taste. */
#pragma once

#include "arcade/run/bot_driver.h"
#include "arcade/tour/tour.h"

/* Too large for the stack. Start from zeroes. */
typedef struct {
    Pack adventures[GAMES_MAX]; /* read as they are needed */
    BotDriver driver;
    Run run;
} TourBot;

/* NULL if it can't be read. */
const Pack *tour_bot_adventure(TourBot *bot, const GameRules *rules, Error *error);

/* Plays it to its end. False only if an Adventure can't be read. */
bool tour_bot_play(TourBot *bot, Tour *tour, Skill skill, Error *error);

void tour_bot_free(TourBot *bot);
