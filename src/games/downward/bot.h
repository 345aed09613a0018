/* Downward's bot. At each glance it works out where its own hands have taken it since the picture, picks a platform
 * among those that the picture shows, and times its presses: to the edge, past the next row, and across. Between
 * glances it is blind. It errs by misjudging the way across, and by dawdling while the shaft rises. */
#pragma once

#include "games/downward/downward.h"

Input downward_bot(const void *seen, Bot *bot);
