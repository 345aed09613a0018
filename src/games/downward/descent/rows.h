/* The rows of the shaft: reading them from the grid as the view comes near, and changing their cells. */
#pragma once

#include "games/downward/descent/descent.h"

extern const DescentRow descent_empty_row;

static inline bool descent_keeps_row(const Descent *game, int32_t row)
{
    return row >= game->first_row && row < game->end_row;
}

/* A row that is not kept reads as empty. */
static inline const DescentRow *descent_row(const Descent *game, int32_t row)
{
    return descent_keeps_row(game, row) ? &game->rows[(uint32_t)row % DESCENT_KEPT_ROWS] : &descent_empty_row;
}

static inline DescentCell descent_cell(const Descent *game, int32_t row, int lane)
{
    return lane >= 0 && lane < DESCENT_LANES ? (DescentCell)descent_row(game, row)->cells[lane] : DESCENT_EMPTY;
}

/* A row at `from` or just below it in which nobody can be standing, or else that one. A miner can't jump, so this
 * is where a boss puts what hurts. */
int32_t descent_open_row(const Descent *game, int32_t from);

/* Replaces a cell and stops its timer. Outside the rows that are kept it does nothing. */
void descent_put(Descent *game, int32_t row, int lane, DescentCell cell);

/* The same for a boss, which leaves alone what blows or burns, and the floor. */
void descent_put_if_loose(Descent *game, int32_t row, int lane, DescentCell cell);

void descent_start_timer(Descent *game, int32_t row, int lane, int32_t ticks);

/* Forgets the rows far above the view, and reads as many below it. */
void descent_renew_rows(Descent *game, const Grid *grid);
