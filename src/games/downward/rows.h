/* Drawing rows that are fair. From anywhere on any platform there is a way, with time to spare, to a haven (a
 * harmless platform that is no spring) in one of the next two rows. A row that would break that is drawn again.
 *
 * Everything here is in whole pixels, and takes the worst case: a moving platform may be anywhere in its swing. */
#pragma once

#include "games/downward/downward.h"

/* The next row's platform. It follows from the seed and the two rows above it, whatever the player does. */
DownwardPlatform downward_draw_row(const Downward *game, int32_t row);
