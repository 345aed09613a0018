/* Each world's three musicians, who join in as the chain grows and play on the beat. */
#pragma once

#include "engine/game.h"

enum { CONCERT_MUSICIANS = 3 };

typedef struct {
    int world, index;
    Vec feet;
    float scale;
    bool plays;
    float beat; /* the place in the song, in beats */
    bool bare;  /* with nothing to stand on, and no notes rising */
} Musician;

void concert_draw_musician(Musician musician);
