/* The two bars: arming, and the colour changes, whose times and colours follow from the seed alone. */
#pragma once

#include "base/random.h"
#include "games/catcher/catcher.h"

/* A bar to which nothing has happened yet. */
CatcherBar catcher_new_bar(CatcherColour colour);

void catcher_start_bars(Catcher *game);
void catcher_arm_bars(Catcher *game, Input input, Events *events);
void catcher_recolour_bars(Catcher *game, Events *events);
CatcherChange catcher_change_after(const Catcher *game, int side, CatcherChange change);

/* Any colour in play but that one. */
CatcherColour catcher_other_colour(const Catcher *game, Random *random, CatcherColour colour);

/* Whether a bar is warning of a change, which comes in change.tick - ticks. */
bool catcher_blinking(const Catcher *game, int side);
