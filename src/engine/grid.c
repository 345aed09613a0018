#include "engine/grid.h"

GridRow grid_row_mirrored(const GridRow *row, int lanes)
{
    GridRow mirrored = *row;
    for (int lane = 0; lane < lanes; lane++)
        mirrored.cells[lane] = row->cells[lanes - 1 - lane];
    return mirrored;
}

int32_t grid_length(const Grid *grid)
{
    int32_t length = 0;
    for (int i = 0; i < grid->row_count; i++)
        length += grid->rows[i].repeat;
    return length;
}

int32_t grid_count_cells(const Grid *grid, int first, int last)
{
    int32_t count = 0;
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int lane = 0; lane < GRID_LANES_MAX; lane++)
            count += row->cells[lane] >= first && row->cells[lane] <= last ? row->repeat : 0;
    }
    return count;
}

void grid_hash(const Grid *grid, Hash *hash)
{
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        HASH_FIELDS(hash, row->words, row->repeat, row->saying, row->clear);
        for (int lane = 0; lane < GRID_LANES_MAX; lane++)
            hash_add(hash, row->cells[lane]);
    }
}

GridCursor grid_cursor_start(const Grid *grid)
{
    return (GridCursor){.length = grid_length(grid)};
}

const GridRow *grid_cursor_row(const GridCursor *cursor, const Grid *grid, bool field_is_empty)
{
    if (grid_cursor_done(cursor))
        return NULL;
    const GridRow *row = &grid->rows[cursor->row];
    bool waits = row->clear && cursor->repeats == 0 && !field_is_empty;
    return waits ? NULL : row;
}

void grid_cursor_advance(GridCursor *cursor, const Grid *grid, int32_t tick)
{
    const GridRow *row = &grid->rows[cursor->row];
    if (row->saying != 0 && cursor->repeats == 0) {
        cursor->saying = row->saying;
        cursor->saying_tick = tick;
    }
    cursor->played++;
    if (++cursor->repeats == row->repeat) {
        cursor->row++;
        cursor->repeats = 0;
    }
}

int32_t grid_cursor_saying(const GridCursor *cursor, int32_t tick)
{
    return tick - cursor->saying_tick < GRID_SAYING_TICKS ? cursor->saying : 0;
}

void grid_cursor_hash(const GridCursor *cursor, Hash *hash)
{
    HASH_FIELDS(hash, cursor->row, cursor->repeats, cursor->played, cursor->saying, cursor->saying_tick);
}
