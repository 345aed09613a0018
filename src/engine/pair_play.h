/* What a game adds so that two can play its stages at once. Its words are the strings under GAME.pair. */
#pragma once

#include "engine/game.h"

enum { PAIR_FIGURES = 2 };

/* One player's part in a run. */
typedef struct {
    int32_t place;                 /* where their piece is or what it is doing, in the game's own terms */
    int32_t figures[PAIR_FIGURES]; /* what they have done, shown as GAME.pair.figure_1 and so on */
} PairPart;

typedef struct PairPlay {
    /* Of each control's keys, the first is on the keyboard's left half and the second on its right. One with no
     * name is a spare, which the hints leave out. */
    const Binding *controls;
    int control_count;
    /* The first player's piece starts on the left. */
    Sprite pieces[RUN_PLAYERS_MAX];
    Colour colours[RUN_PLAYERS_MAX];
    PairPart (*part)(const void *state, int player);
} PairPlay;
