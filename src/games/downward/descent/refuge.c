#include "games/downward/descent/refuge.h"

#include "games/downward/descent/rows.h"

enum {
    HEADROOM_ROWS = 7, /* kept above a refuge, so that the view can go back far enough */
    SEARCH_ROWS = 9,
    CLEAR_AIR_ROWS = 4,
    BLAST_ROWS = 3,
};

static bool is_near_fuse(const Descent *game, int32_t row)
{
    for (int32_t near = row - BLAST_ROWS; near <= row + BLAST_ROWS; near++) {
        for (int lane = 0; lane < DESCENT_LANES; lane++) {
            if (descent_cell(game, near, lane) == DESCENT_LIT_TNT)
                return true;
        }
    }
    return false;
}

/* Nothing is in a cell, and nothing that hurts or lifts ever comes there. */
static bool is_clear(const Descent *game, int32_t index, int lane)
{
    const DescentRow *row = descent_row(game, index);
    if (!descent_keeps_row(game, index) || row->cells[lane] == DESCENT_FLIPPED_PLANK ||
        descent_has_lane(row->solid | row->lift | row->flames[0] | row->flames[1], lane))
        return false;
    for (int home = 0; home < DESCENT_LANES; home++) {
        if (descent_is_creature(row->cells[home]) && lane >= row->spans[home].from && lane <= row->spans[home].to)
            return false;
    }
    return true;
}

static bool is_safe_ground(const Descent *game, int32_t row, int lane)
{
    DescentCell ground = descent_cell(game, row, lane);
    return (ground == DESCENT_GROUND || ground == DESCENT_FLOOR) && row >= game->first_row + HEADROOM_ROWS &&
           is_clear(game, row - 1, lane) && !is_near_fuse(game, row);
}

static bool is_clear_air(const Descent *game, int32_t row, int lane)
{
    for (int32_t below = row - 1; below < row + CLEAR_AIR_ROWS; below++) {
        if (!is_clear(game, below, lane))
            return false;
    }
    return game->floor_row == 0 || row <= game->floor_row;
}

bool descent_is_refuge(const Descent *game, Point feet)
{
    int32_t row = fixed_floor(feet.y);
    int lane = fixed_floor(feet.x);
    return feet.x == descent_middle(lane) && feet.y == fixed_from_int(row) &&
           (is_safe_ground(game, row, lane) || is_clear_air(game, row, lane));
}

/* Tries SEARCH_ROWS rows from one, up or down, and in each the nearest lanes first. */
static bool search(const Descent *game, Point from, int32_t way, bool (*suits)(const Descent *, int32_t, int),
                   Point *found)
{
    for (int32_t step = 0, row = fixed_floor(from.y); step < SEARCH_ROWS; step++, row += way) {
        for (int i = 1; i < 2 * DESCENT_LANES; i++) {
            int lane = fixed_floor(from.x) + (i % 2 == 0 ? i / 2 : -(i / 2));
            if (lane >= 0 && lane < DESCENT_LANES && suits(game, row, lane)) {
                *found = (Point){descent_middle(lane), fixed_from_int(row)};
                return true;
            }
        }
    }
    return false;
}

Point descent_refuge_ahead(const Descent *game, Point from)
{
    from.y += fixed_from_int(2);
    if (game->floor_row > 0)
        from.y = int_min(from.y, fixed_from_int(game->floor_row));
    Point found = {from.x, from.y + fixed_from_int(SEARCH_ROWS / 2)};
    if (!search(game, from, 1, is_safe_ground, &found))
        search(game, from, 1, is_clear_air, &found);
    return found;
}

Point descent_refuge_behind(const Descent *game, const DescentMiner *miner)
{
    Point found;
    if (search(game, miner->last_footing, -1, is_safe_ground, &found) ||
        search(game, miner->body.at, -1, is_safe_ground, &found))
        return found;
    return descent_refuge_ahead(game, miner->body.at);
}
