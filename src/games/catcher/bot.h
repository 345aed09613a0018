/* Catcher's bot reads one ball at each glance: whether to take it, and when it will land. Each hand then does what
 * the ball that it believes nearest in time asks for. It errs when balls come faster than it can read them, when it
 * mistimes two that are close, and when a colour changes after it has looked. */
#pragma once

#include "games/catcher/catcher.h"

Input catcher_bot(const void *seen, Bot *bot);
