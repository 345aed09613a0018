/* Opening a puzzle that a friend has sent: see challenge.h. */
#pragma once

#include "arcade/create/stage_code.h"

/* Starts the one level of a pack that came in a code. A built-in level is played as itself, and any other is kept.
 */
bool sent_puzzle_open(const Pack *pack, const StageNote *note, Error *error);
