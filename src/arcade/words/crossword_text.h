/* A crossword in a pack: the keys that it adds to a level of Words, and its `[grid]`. See docs/crosswords.md. */
#pragma once

#include "base/ini.h"
#include "games/words/crossword.h"

enum { CROSSWORD_KEY_COUNT = 5 };

extern const char *const crossword_keys[CROSSWORD_KEY_COUNT];

/* Reads those keys of the level's section, and its grid unless that is NULL. The crossword's word must be set. It
 * treats mistakes as ini_go_on does. */
bool crossword_read(Crossword *crossword, const Ini *ini, const IniSection *level, const IniSection *grid,
                    Error *error);

/* Adds the keys to the level's section, and then the grid. */
void crossword_write(const Crossword *crossword, const char *id, Buffer *out);
