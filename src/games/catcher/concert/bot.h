/* A concert's bot reads one row at a glance, and plans its presses with a person's errors: each is early or late,
 * its sense of the beat drifts, and now and then it takes a trap for a ball. In a pair it plays one bar. */
#pragma once

#include "engine/bot.h"
#include "games/catcher/concert/concert.h"

Input concert_bot(const Concert *seen, Bot *bot);
