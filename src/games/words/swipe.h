/* Making a word with one pointer on a wheel of letters. A swipe takes each letter that it passes, and going back to
 * the one before gives the last up. A tap takes one letter, or puts it back. */
#pragma once

#include "games/words/crossword.h"
#include "games/words/entry.h"
#include "gfx/geometry.h"

typedef struct {
    Vec centres[WHEEL_MAX]; /* of the letter at each of the entry's places */
    float radius;           /* of a letter */
} WheelShape;

typedef struct {
    bool held;
    bool swiping;   /* it has reached a second letter */
    bool was_taken; /* its first tile was in the word before */
    int first_tile;
    Vec at;
} Swipe;

Swipe swipe_begin(Entry *entry, int place, Vec at);

/* Follows the whole way there, however far it is. */
void swipe_move(Swipe *swipe, Entry *entry, const WheelShape *wheel, Vec to);

/* Returns whether the word is to be entered. */
bool swipe_end(Swipe *swipe, Entry *entry);
