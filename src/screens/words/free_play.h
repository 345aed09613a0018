/* Free play: any word that the player types. Its finds are saved like a level's, and add nothing to the score. */
#pragma once

#include "games/words/word.h"

void free_play_ask_for_word(void);

void free_play_start(const Word *word);
