/* One level as the editor holds it: its keys and its grid by value, so that a copy is a step to undo to. */
#pragma once

#include "arcade/run/pack.h"
#include "arcade/run/run.h"

typedef struct {
    const GameRules *rules; /* they have a grid format */
    Level level;            /* with no `grid` of its own */
    Grid grid;              /* no rows for a level that is generated */
} Stage;

void stage_from_level(Stage *stage, const GameRules *rules, const Level *level);

/* The level as a pack would have it. It points at the stage's grid. */
Level stage_to_level(const Stage *stage);

/* What a new stage starts as: the game's keys and the opening rows of the pack's first stage, if it has one. */
void stage_from_template(Stage *stage, const Pack *pack);

/* A run that leaves out the rows before `first_row`, but for their lasting words. Past the last row it leaves out
 * none. */
RunSetup stage_setup(const Stage *stage, int first_row, uint32_t seed);

/* Whether they would be written alike. */
bool stage_equal(const Stage *a, const Stage *b);

/* Of all that decides how a level plays and scores. Unlike its fingerprint, this leaves out its stars. */
uint64_t stage_play_hash(const GameRules *rules, const Level *level, const Grid *grid);

/* The value of one of the game's keys, or of level_common_params. */
int32_t stage_key(const Stage *stage, const Param *key);
void stage_set_key(Stage *stage, const Param *key, int32_t value);

/* How many of its cells are not empty. */
int stage_row_thing_count(const GridRow *row);
