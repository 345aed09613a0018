/* The bot for levels that have no grid and no magazine. At each glance it picks one thing to be under, and leads it
 * as if it would hold its course. It steps aside from what it sees coming down. It errs when a UFO turns after the
 * picture, and by misjudging speed. */
#pragma once

#include "engine/bot.h"

Input aliens_bot(const void *seen, Bot *bot);
