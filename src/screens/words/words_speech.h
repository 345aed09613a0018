/* What a screen reader hears of the Words screen: enough to finish a level by. It follows the latest move, and the
 * whole board is told whenever the entry is emptied or the tiles are shuffled. */
#pragma once

#include "base/buffer.h"

void words_speech(Buffer *text);
