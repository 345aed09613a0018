#include "games/words/entry.h"

void entry_start(Entry *entry, const Word *tiles)
{
    *entry = (Entry){.tiles = *tiles};
    for (int i = 0; i < tiles->length; i++)
        entry->order[i] = i;
}

int entry_place_of(const Entry *entry, int tile)
{
    for (int i = 0; i < entry->word.length; i++) {
        if (entry->taken[i] == tile)
            return i;
    }
    return -1;
}

static int free_tile(const Entry *entry, uint16_t letter)
{
    for (int place = 0; place < entry->tiles.length; place++) {
        int tile = entry->order[place];
        if (letter_fold(entry->tiles.letters[tile]) == letter_fold(letter) && entry_place_of(entry, tile) < 0)
            return tile;
    }
    return NO_TILE;
}

WordFault entry_type(Entry *entry, uint32_t character)
{
    uint16_t letter = letter_of(character);
    if (letter != 0 && word_language(&(Word){.length = 1, .letters = {letter}}) != word_language(&entry->tiles))
        return WORD_MIXED;
    WordFault fault = word_add(&entry->word, character);
    if (fault == WORD_FINE) {
        int last = entry->word.length - 1;
        entry->taken[last] = NO_TILE; /* a combining mark has made it another letter */
        entry->taken[last] = free_tile(entry, entry->word.letters[last]);
    }
    return fault;
}

bool entry_toggle(Entry *entry, int tile)
{
    int place = entry_place_of(entry, tile);
    if (place < 0) {
        if (word_add(&entry->word, entry->tiles.letters[tile]) != WORD_FINE)
            return false;
        entry->taken[entry->word.length - 1] = tile;
        return true;
    }
    entry->word.length--;
    for (int i = place; i < entry->word.length; i++) {
        entry->word.letters[i] = entry->word.letters[i + 1];
        entry->taken[i] = entry->taken[i + 1];
    }
    return false;
}

void entry_undo(Entry *entry)
{
    entry->word.length -= entry->word.length > 0;
}

/* Sattolo's shuffle: every tile moves. */
void entry_shuffle(Entry *entry, Random *random)
{
    for (int i = entry->tiles.length - 1; i > 0; i--) {
        int other = random_below(random, i), tile = entry->order[i];
        entry->order[i] = entry->order[other];
        entry->order[other] = tile;
    }
}
