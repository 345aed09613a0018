/* Free play: any word that the player types. Its finds are saved like a level's, and add nothing to the score. */
#pragma once

#include "games/words/word.h"

void free_play_ask_for_word(void);

void free_play_start(const Word *word);

/* Reads what was typed into a prompt. Returns why it is no word, or else "". */
Label free_play_read_word(Word *word, const char *text);
