/* For tests of Downward's stages: a small grid, and a miner put where the test needs it. */
#pragma once

#include "support/test.h"

#include "games/downward/descent/rows.h"
#include "support/play.h"

static const Input STILL = {0}, LEFT = {DESCENT_LEFT}, RIGHT = {DESCENT_RIGHT}, DIVE = {DESCENT_DIVE};

static Run run;
static Descent *const game = (Descent *)&run.state;
static DescentMiner *const miner = ((Descent *)&run.state)->miners;

/* Empty rows follow the given ones, so that the floor is far off. */
static inline void start_with(int players, const char *keys, const char *rows)
{
    static RunSetup setup;
    Buffer text = {0};
    buffer_format(&text, "%s\n[grid test]\n%s\n. x60\n", keys, rows);
    setup = play_setup(&downward_rules, buffer_text(&text), 1);
    setup.players = players;
    buffer_free(&text);
    run_start(&run, &setup);
}

/* In the air, with its feet at the top of a row of the grid, counted from 0. */
static inline void put(int index, int lane, int row)
{
    game->miners[index].body = (DescentBody){.at = {descent_middle(lane), fixed_from_int(DESCENT_GRID_ROW + row)}};
}

/* With the miner two rows above the grid. */
static inline void drop_into(int lane, const char *keys, const char *rows)
{
    start_with(1, keys, rows);
    put(0, lane, -2);
}

static inline int miner_row(void)
{
    return fixed_floor(miner->body.at.y) - DESCENT_GRID_ROW;
}

static inline DescentCell cell_at(int row, int lane)
{
    return descent_cell(game, DESCENT_GRID_ROW + row, lane);
}
