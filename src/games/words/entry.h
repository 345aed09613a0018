/* The rack of tiles, and the word being put together from them. A typed letter takes a tile that has it. One that
 * no free tile has still enters the word, so that a refusal can name it. */
#pragma once

#include "base/random.h"
#include "games/words/word.h"

enum { NO_TILE = -1 };

typedef struct {
    Word tiles;              /* the level word */
    int order[WORD_LONGEST]; /* the tile at each place on the rack */
    Word word;
    int taken[WORD_LONGEST]; /* the tile of each letter of `word`, or NO_TILE */
} Entry;

void entry_start(Entry *entry, const Word *tiles);

/* WORD_MIXED is for a letter of the other alphabet. */
WordFault entry_type(Entry *entry, uint32_t character);

/* Takes a tile, or puts it back if it is taken. Returns whether the word grew. */
bool entry_toggle(Entry *entry, int tile);

/* Where in the word a tile is, or -1. */
int entry_place_of(const Entry *entry, int tile);

void entry_undo(Entry *entry);
void entry_shuffle(Entry *entry, Random *random);
