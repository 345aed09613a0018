/* Why a real word is no answer. The commonest such words are listed by kind, in a file that is apart from the word
 * list so that a browser need not wait for it. */
#pragma once

#include "games/words/word.h"

/* Asks for a language's file. Call it once the player starts to type. */
void non_answers_fetch(const WordLanguage *language);

/* "verb", "adjective", "adverb", "not_noun", "name", "inflected", "diminutive" or "coarse". It is "unknown" for a
 * word that is not listed, and until the file has arrived. */
Label non_answer_kind(const Word *word);
