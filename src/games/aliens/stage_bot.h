/* The bot for stages, where every miss costs. At each glance it picks the one shot or catch that is worth most for
 * the way there, works out where and when to fire, and steers round what it sees coming down. It knows the squads'
 * paths, as a player who has learnt the stage does. It errs by misjudging speed, and when a UFO changes its mind.
 */
#pragma once

#include "engine/bot.h"
#include "games/aliens/aliens.h"

Input aliens_stage_bot(const Aliens *seen, Bot *bot);
