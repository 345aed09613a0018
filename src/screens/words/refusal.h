/* What the player is told when a word is not taken. */
#pragma once

#include "games/words/board.h"

/* `tiles` are the letters that the word had to be made from. */
Label refusal_text(Verdict verdict, const Word *word, const Word *tiles);
