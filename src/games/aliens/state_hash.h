/* The fingerprint of Alien Landing's state. A mechanic adds its own only where it is switched on, so a level that
 * uses none of them hashes as its replays of format 1 say. */
#pragma once

#include "games/aliens/aliens.h"

void aliens_hash(const void *state, Hash *hash);
