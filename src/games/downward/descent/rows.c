#include "games/downward/descent/rows.h"

enum {
    ROWS_BEHIND = 9, /* kept above the view, for a miner who is set back */
    FLOOR_GAP = 3,
    OPEN_ROW_LEEWAY = 4,
    LEDGE_REACH = 1,
    FAN_REACH = 4,
    UP_JET_REACH = 3,
    SIDE_JET_REACH = 5,
};

const DescentRow descent_empty_row = {0};

static DescentRow *kept_row(Descent *game, int32_t row)
{
    return &game->rows[(uint32_t)row % DESCENT_KEPT_ROWS];
}

static void set_lane(uint16_t *lanes, int lane, bool on)
{
    *lanes = (uint16_t)((*lanes & ~(1U << lane)) | (uint32_t)on << lane);
}

int32_t descent_open_row(const Descent *game, int32_t from)
{
    for (int32_t row = from; row < from + OPEN_ROW_LEEWAY; row++) {
        if ((descent_row(game, row - 1)->solid | descent_row(game, row)->solid |
             descent_row(game, row + 1)->solid) == 0)
            return row;
    }
    return from;
}

void descent_put(Descent *game, int32_t row, int lane, DescentCell cell)
{
    if (!descent_keeps_row(game, row) || lane < 0 || lane >= DESCENT_LANES)
        return;
    DescentRow *kept = kept_row(game, row);
    bool is_tnt = cell == DESCENT_TNT || cell == DESCENT_LIT_TNT || cell == DESCENT_PRIMED_TNT;
    kept->cells[lane] = (uint8_t)cell;
    kept->timers[lane] = 0;
    kept->spans[lane] = (DescentSpan){(uint8_t)lane, (uint8_t)lane};
    set_lane(&kept->solid, lane,
             (cell >= DESCENT_GROUND && cell <= DESCENT_PIT) || is_tnt || cell == DESCENT_FLOOR);
    set_lane(&kept->brittle, lane, cell == DESCENT_CRUMBLY || is_tnt);
    set_lane(&kept->things, lane, cell >= DESCENT_GEM && cell <= DESCENT_ROLLER);
}

void descent_put_if_loose(Descent *game, int32_t row, int lane, DescentCell cell)
{
    DescentCell old = descent_cell(game, row, lane);
    if ((old < DESCENT_FAN || old > DESCENT_JET_RIGHT) && old != DESCENT_FLOOR)
        descent_put(game, row, lane, cell);
}

void descent_start_timer(Descent *game, int32_t row, int lane, int32_t ticks)
{
    kept_row(game, row)->timers[lane] = (uint16_t)int_max(ticks, 1);
    game->timed_rows |= 1U << (uint32_t)row % DESCENT_KEPT_ROWS;
}

/* The run of open lanes around one, at most `reach` to each side. */
static DescentSpan open_span(uint32_t open, int lane, int left_reach, int right_reach)
{
    int from = lane, to = lane;
    while (from > int_max(lane - left_reach, 0) && descent_has_lane(open, from - 1))
        from--;
    while (to < int_min(lane + right_reach, DESCENT_LANES - 1) && descent_has_lane(open, to + 1))
        to++;
    return (DescentSpan){(uint8_t)from, (uint8_t)to};
}

static void aim_upward(Descent *game, int32_t row, int lane)
{
    DescentRow *source = kept_row(game, row);
    bool is_fan = source->cells[lane] == DESCENT_FAN;
    int height = 0;
    for (; height < (is_fan ? FAN_REACH : UP_JET_REACH); height++) {
        DescentRow *above = kept_row(game, row - height - 1);
        if (descent_has_lane(above->solid, lane))
            break;
        set_lane(is_fan ? &above->lift : &above->flames[source->offbeat], lane, true);
    }
    source->spans[lane] = (DescentSpan){0, (uint8_t)height};
}

static void aim_sideways(DescentRow *row, int lane)
{
    bool left = row->cells[lane] == DESCENT_JET_LEFT;
    DescentSpan span = open_span(~row->solid, lane, left ? SIDE_JET_REACH : 0, left ? 0 : SIDE_JET_REACH);
    row->spans[lane] = span;
    for (int burnt = span.from; burnt <= span.to; burnt++) {
        if (burnt != lane)
            set_lane(&row->flames[row->offbeat], burnt, true);
    }
}

/* Works out how far the things of a new row reach, and the beats of the walkers that stand on it. */
static void settle(Descent *game, int32_t index)
{
    DescentRow *row = kept_row(game, index), *above = kept_row(game, index - 1);
    uint16_t walkable = 0;
    for (int lane = 0; lane < DESCENT_LANES; lane++)
        set_lane(&walkable, lane, descent_is_firm(row->cells[lane]) || row->cells[lane] == DESCENT_ICE);
    for (int lane = 0; lane < DESCENT_LANES; lane++) {
        DescentCell cell = row->cells[lane];
        if (cell == DESCENT_FAN || cell == DESCENT_JET_UP)
            aim_upward(game, index, lane);
        else if (cell == DESCENT_JET_LEFT || cell == DESCENT_JET_RIGHT)
            aim_sideways(row, lane);
        else if (cell == DESCENT_FLIER || cell == DESCENT_ROLLER)
            row->spans[lane] = open_span(~row->solid, lane, DESCENT_LANES, DESCENT_LANES);
        bool has_walker = above->cells[lane] == DESCENT_SLIME || above->cells[lane] == DESCENT_BEETLE;
        if (has_walker && descent_has_lane(walkable, lane))
            above->spans[lane] = open_span(walkable & ~above->solid, lane, DESCENT_LANES, DESCENT_LANES);
    }
}

static DescentCell mirrored(DescentCell cell)
{
    switch (cell) {
    case DESCENT_BELT_LEFT: return DESCENT_BELT_RIGHT;
    case DESCENT_BELT_RIGHT: return DESCENT_BELT_LEFT;
    case DESCENT_JET_LEFT: return DESCENT_JET_RIGHT;
    case DESCENT_JET_RIGHT: return DESCENT_JET_LEFT;
    default: return cell;
    }
}

static void read_row(Descent *game, const Grid *grid, int32_t index)
{
    const GridRow *written = grid_cursor_row(&game->cursor, grid, true);
    DescentRow *row = kept_row(game, index);
    row->written = (uint16_t)(game->cursor.row + 1);
    row->flooded = grid_row_has_word(written, DESCENT_WORD_WATER);
    row->offbeat = grid_row_has_word(written, DESCENT_WORD_OFFBEAT);
    row->stale = game->laps > 0;
    row->saying = game->cursor.repeats == 0 && !row->stale ? written->saying : 0;
    grid_cursor_advance(&game->cursor, grid, 0);
    for (int lane = 0; lane < DESCENT_LANES; lane++) {
        DescentCell cell = game->level.mirror ? mirrored(written->cells[DESCENT_LANES - 1 - lane])
                                              : (DescentCell)written->cells[lane];
        bool is_boss = cell >= DESCENT_MOLE, is_prize = cell == DESCENT_GEM || cell == DESCENT_HEART;
        if (is_boss && game->fight.kind == DESCENT_EMPTY)
            game->fight = (DescentFight){.kind = cell, .row = index, .lap = game->cursor};
        if (cell != DESCENT_EMPTY && !is_boss && !(is_prize && row->stale))
            descent_put(game, index, lane, cell);
    }
    settle(game, index);
}

static void fill(Descent *game, int32_t row, int reach, DescentCell cell)
{
    for (int lane = DESCENT_LANES / 2 - reach; lane <= DESCENT_LANES / 2 + reach; lane++)
        descent_put(game, row, lane, cell);
}

static void add_row(Descent *game, const Grid *grid)
{
    const DescentFight *fight = &game->fight;
    int32_t row = game->end_row++;
    *kept_row(game, row) = descent_empty_row;
    if (row == DESCENT_LEDGE_ROW)
        fill(game, row, LEDGE_REACH, DESCENT_GROUND);
    if (row < DESCENT_GRID_ROW)
        return;
    bool is_beaten = fight->boss.beat >= BOSS_DYING, bars_floor = fight->kind != DESCENT_EMPTY && !is_beaten;
    if (bars_floor && grid_cursor_done(&game->cursor)) {
        game->cursor = fight->lap;
        game->laps++;
    }
    if (game->floor_row == 0 && !bars_floor && (is_beaten || grid_cursor_done(&game->cursor)))
        game->floor_row = row + FLOOR_GAP;
    if (game->floor_row == 0 && !grid_cursor_done(&game->cursor))
        read_row(game, grid, row);
    else if (row == game->floor_row)
        fill(game, row, DESCENT_LANES / 2, DESCENT_FLOOR);
}

void descent_renew_rows(Descent *game, const Grid *grid)
{
    game->first_row = int_max(game->first_row, fixed_floor(game->view_y) - ROWS_BEHIND);
    while (game->end_row < game->first_row + DESCENT_KEPT_ROWS)
        add_row(game, grid);
}
