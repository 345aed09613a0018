/* A level's keys `without` and `add`, in a pack. See docs/level-packs.md. */
#pragma once

#include "base/ini.h"
#include "games/words/word_edits.h"

/* Reads one of those two keys, for a level with those letters. */
bool word_edits_read(WordEdits *edits, const Word *letters, const IniEntry *entry, Error *error);

void word_edits_write(const WordEdits *edits, Buffer *out);

/* The clue without the spaces round it, and with / for any |. False if it is empty or too long. */
bool word_edits_tidy_clue(const char *text, size_t size, Label *clue);
