/* What a screen reader hears of the Words screen: enough to finish a level by. It follows the latest move, and the
 * whole board is told whenever the entry is emptied or the tiles are shuffled. */
#pragma once

#include "base/buffer.h"
#include "games/words/entry.h"

void words_speech(Buffer *text);

/* Adds a sentence, with a full stop unless it ends in a mark of its own. */
void words_say(Buffer *text, const char *sentence);

/* One by one, in the order of the rack: a reader would try to pronounce them together. */
Label words_spell_tiles(const Entry *entry);
