/* What the cells and words of an Alien Landing stage stand for. */
#pragma once

#include "games/aliens/aliens.h"

/* Indexes into the legend. Each group is in the order of its enum in aliens.h. */
enum {
    ALIENS_CELL_CRAFT = GRID_EMPTY + 1,
    ALIENS_CELL_PICKUPS = ALIENS_CELL_CRAFT + ALIENS_KIND_COUNT,
    ALIENS_CELL_BOSSES = ALIENS_CELL_PICKUPS + ALIENS_BOMB,
    ALIENS_CELL_COUNT = ALIENS_CELL_BOSSES + ALIENS_BOSS_COUNT,
};

/* The first words are the paths, as in AliensPath. */
enum {
    ALIENS_WORD_MIRROR = ALIENS_STRAIGHT,
    ALIENS_WORD_WEST,
    ALIENS_WORD_CALM,
    ALIENS_WORD_EAST,
    ALIENS_WORD_COUNT
};

extern const GridFormat aliens_grid_format;
