/* What the editor calls a game's cells, words and level keys. They come from its legend and its table of keys,
 * unless assets/editor-text/ has a string for one: `NAME | MEANING`, or only the meaning. */
#pragma once

#include "engine/game.h"

typedef struct {
    Label name;
    const char *meaning;
} Term;

/* The empty cell is the eraser. */
Term glossary_cell(const GameRules *rules, int cell);
Term glossary_word(const GameRules *rules, int word);
Term glossary_key(const GameRules *rules, const Param *key);

/* What the lanes and rows of its grid stand for, in a sentence or two. */
const char *glossary_grid(const GameRules *rules);

/* A heading for each lane, with spaces between them, or NULL. */
const char *glossary_lanes(const GameRules *rules);

/* A key's value with its unit. */
Label glossary_value(const Param *key, int32_t value);

static inline bool cell_is_boss(const GameRules *rules, int cell)
{
    return rules->grid_format->legend[cell].most == 1;
}

/* Cells that have one picture are told apart by the first letters of their names. */
void cell_draw(const GameRules *rules, int cell, Rect rect);
