#include "games/turret/siege/rows.h"

#include "games/turret/siege/bodies.h"

enum {
    CELL_FEW = GRID_EMPTY + 1,
    CELL_KNOT,
    CELL_SWARM,
    CELL_FILE,
    CELL_RANK,
    CELL_CRAWLER,
    CELL_DART,
    CELL_TANK,
    CELL_SPLITTER,
    CELL_SHIELDED,
    CELL_SPITTER,
    CELL_BURROWER,
    CELL_HEALER,
    CELL_BARREL,
    CELL_ROCK,
    CELL_BOSSES,
    CELL_COUNT = CELL_BOSSES + SIEGE_BOSS_COUNT,
};

enum { WORD_CLOCKWISE, WORD_COUNTER, WORD_RUSH, WORD_NEAR, WORD_FAR, WORD_SWEEP, WORD_COUNT };
enum { GROUP_SPIRAL, GROUP_PACE, GROUP_RING, GROUP_SWEEP };

// clang-format off
static const GridCell legend[CELL_COUNT] = {
    GRID_EMPTY_CELL,
    GRID_CELL('m', "mites", "stage-mite", "Three mites, which die to one hit"),
    GRID_CELL('M', "horde", "stage-cell-horde", "Twelve mites in a knot"),
    GRID_CELL('Z', "swarm", "stage-cell-swarm", "Twenty-five mites, filling the lane"),
    GRID_CELL('i', "file", "stage-cell-file", "Eight mites in single file"),
    GRID_CELL('w', "rank", "stage-cell-rank", "Five mites abreast, across the whole lane"),
    GRID_CELL('c', "crawler", "crawler", "Walks straight in"),
    GRID_CELL('d', "dart", "dart", "Fast, and weaves"),
    GRID_CELL('T', "tank", "tank", "Slow, and takes many hits"),
    GRID_CELL('p', "splitter", "splitter", "Leaves two splitlings"),
    GRID_CELL('S', "shielded", "shielded", "A shield circles it. Lightning, blasts and the railgun go through"),
    GRID_CELL('s', "spitter", "stage-spitter", "Stops far out and spits globs, which can be shot down. Then it walks on"),
    GRID_CELL('b', "burrower", "stage-burrower", "Digs in fast where no shot reaches, and surfaces close"),
    GRID_CELL('+', "healer", "stage-healer", "Follows a little behind its row, and mends the bugs around it"),
    GRID_CELL('x', "barrel", "stage-blast-barrel", "Falls into its lane, and explodes when it is hit. It takes the place of a rock or barrel that is there"),
    GRID_CELL('O', "rock", "stage-boulder", "Falls into its lane and stops shots. Bugs walk round it"),
    GRID_LIMITED_CELL('W', "Worm", "worm-head", 1, "A boss: dives and surfaces, and is hurt through its open mouth"),
    GRID_LIMITED_CELL('H', "Hive", "hive-core", 1, "A boss: is hurt through the gaps in its turning plates"),
    GRID_LIMITED_CELL('K', "Titan", "titan-shell", 1, "A boss: four legs, then the shell"),
};

static const GridWord words[WORD_COUNT] = {
    [WORD_CLOCKWISE] = GRID_WORD("clockwise", GROUP_SPIRAL, "The row's bugs spiral in clockwise"),
    [WORD_COUNTER] = GRID_WORD("counter", GROUP_SPIRAL, "They spiral in the other way"),
    [WORD_RUSH] = GRID_WORD("rush", GROUP_PACE, "They come half as fast again"),
    [WORD_NEAR] = GRID_WORD("near", GROUP_RING, "The row's rocks and barrels stand 130 px from the turret, and not 195"),
    [WORD_FAR] = GRID_WORD("far", GROUP_RING, "They stand 260 px from it"),
    [WORD_SWEEP] = GRID_WORD("sweep", GROUP_SWEEP, "The rocks and barrels of earlier rows are taken away"),
};

const GridFormat siege_grid_format = {
    .lanes = SIEGE_LANES,
    .row_meaning = PARAM_MEANING("A lane is a direction, like the hours of a clock: the first is straight up, and the fourth is right. A row is half a second, and its cells wait their turn while the field has no room. The stage is won when the last row has played and no bug is left."),
    .legend = legend,
    .legend_count = COUNT_OF(legend),
    .words = words,
    .word_count = COUNT_OF(words),
    .template_rows = 29,
    .main_keys = "health pace picks boss_health",
};
// clang-format on

/* What each cell sends. */
static const SiegeCrowd crowds[CELL_COUNT] = {
    [CELL_FEW] = {SIEGE_MITE, 3, 2, 32},      [CELL_KNOT] = {SIEGE_MITE, 12, 4, 30},
    [CELL_SWARM] = {SIEGE_MITE, 25, 5, 35},   [CELL_FILE] = {SIEGE_MITE, 8, 1, 24},
    [CELL_RANK] = {SIEGE_MITE, 5, 5, 35},     [CELL_CRAWLER] = {SIEGE_CRAWLER, 1, 1},
    [CELL_DART] = {SIEGE_DART, 1, 1},         [CELL_TANK] = {SIEGE_TANK, 1, 1},
    [CELL_SPLITTER] = {SIEGE_SPLITTER, 1, 1}, [CELL_SHIELDED] = {SIEGE_SHIELDED, 1, 1},
    [CELL_SPITTER] = {SIEGE_SPITTER, 1, 1},   [CELL_BURROWER] = {SIEGE_BURROWER, 1, 1},
    [CELL_HEALER] = {SIEGE_HEALER, 1, 1},     [CELL_BARREL] = {SIEGE_BARREL, 1, 1},
    [CELL_ROCK] = {SIEGE_ROCK, 1, 1},
};

enum { ENTRY = 335, HEALER_BEHIND = 48, NEAR = 130, MIDDLE = 195, FAR = 260 }; /* px */
enum { RUSH_PERCENT = 50 };

SiegeCensus siege_census(const Grid *grid)
{
    SiegeCensus census = {0};
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int lane = 0; lane < SIEGE_LANES; lane++) {
            const SiegeCrowd *crowd = &crowds[row->cells[lane]];
            int32_t count = row->repeat * crowd->count;
            census.counts[crowd->kind] += count;
            census.bugs += crowd->kind <= SIEGE_GLOB ? count : 0;
            census.scrap += count * siege_scrap_of(crowd->kind);
            if (row->cells[lane] >= CELL_BOSSES)
                census.bosses |= 1 << (row->cells[lane] - CELL_BOSSES);
        }
    }
    return census;
}

void siege_start_rows(Siege *siege, const Grid *grid)
{
    SiegeCensus census = siege_census(grid);
    siege->cursor = grid_cursor_start(grid);
    siege->stage_bugs = census.bugs * (1 + siege->player_count) / 2;
    siege->stage_scrap = census.scrap * (1 + siege->player_count) / 2;
    siege->bosses_in_stage = census.bosses;
}

static Angle bearing_of(const Siege *siege, int lane)
{
    return siege->level.mirror ? 0 - angle_share(lane, SIEGE_LANES) : angle_share(lane, SIEGE_LANES);
}

static void place_prop(Siege *siege, const GridRow *row, SiegeKind kind, Angle bearing)
{
    Fixed distance = FIXED(MIDDLE);
    if (grid_row_has_word(row, WORD_NEAR))
        distance = FIXED(NEAR);
    else if (grid_row_has_word(row, WORD_FAR))
        distance = FIXED(FAR);
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (siege_is_prop(body) && body->bearing == bearing && body->distance == distance)
            siege_remove_body(siege, body);
    }
    siege_add_body(siege, kind, bearing, distance)->hidden = true;
}

/* A pair fights on two fronts: half as many again come from the opposite side. An odd bug comes every other time.
 */
static int32_t second_front(const Siege *siege, SiegeCrowd crowd, int lane)
{
    bool has_front = siege->player_count > 1 && crowd.kind < SIEGE_GLOB;
    return has_front ? (crowd.count + (siege->cursor.played + lane) % 2) / 2 : 0;
}

static void send_crowd(Siege *siege, const GridRow *row, SiegeCrowd crowd, int lane)
{
    Random random =
        random_keyed(siege->seed, SIEGE_STREAM_ROW, (uint32_t)(siege->cursor.played * SIEGE_LANES + lane));
    Fixed distance = crowd.kind == SIEGE_HEALER ? FIXED(ENTRY + HEALER_BEHIND) : FIXED(ENTRY);
    crowd.spiral = (int8_t)(grid_row_has_word(row, WORD_CLOCKWISE) - grid_row_has_word(row, WORD_COUNTER));
    crowd.spiral = (int8_t)(siege->level.mirror ? -crowd.spiral : crowd.spiral);
    crowd.haste_percent = grid_row_has_word(row, WORD_RUSH) ? RUSH_PERCENT : 0;
    siege_add_crowd(siege, crowd, bearing_of(siege, lane), distance, &random);
    crowd.count = second_front(siege, crowd, lane);
    siege_add_crowd(siege, crowd, bearing_of(siege, lane) + ANGLE_HALF, distance, &random);
}

static void sweep_props(Siege *siege, Events *events)
{
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (siege_is_prop(body)) {
            siege_add_minor_event(events, (Event){SIEGE_EVENT_LANDED, body->at});
            siege_remove_body(siege, body);
        }
    }
}

/* Returns false if the field has no room for it yet. */
static bool play_cell(Siege *siege, const GridRow *row, int lane)
{
    int cell = row->cells[lane];
    SiegeCrowd crowd = crowds[cell];
    int32_t count = crowd.count + second_front(siege, crowd, lane);
    if (siege->load + count * siege_load_of(crowd.kind) > SIEGE_BODIES_MAX)
        return false;
    if (cell >= CELL_BOSSES)
        siege->bosses_waiting |= 1 << (cell - CELL_BOSSES);
    else if (cell >= CELL_BARREL)
        place_prop(siege, row, crowd.kind, bearing_of(siege, lane));
    else if (cell != GRID_EMPTY)
        send_crowd(siege, row, crowd, lane);
    return true;
}

/* A row may hold more than the field does, so it is played a cell at a time. */
void siege_play_rows(Siege *siege, const Grid *grid, Events *events)
{
    bool is_empty = siege->bug_count == 0 && siege->bosses_waiting == 0 && !boss_is_present(&siege->fight.boss);
    siege->is_won = grid_cursor_done(&siege->cursor) && is_empty && siege->health > 0;
    siege->row_ticks = int_max(siege->row_ticks - 1, 0);
    const GridRow *row = grid_cursor_row(&siege->cursor, grid, is_empty || siege->next_lane > 0);
    if (siege->row_ticks > 0 || row == NULL)
        return;
    if (siege->next_lane == 0 && grid_row_has_word(row, WORD_SWEEP))
        sweep_props(siege, events);
    for (; siege->next_lane < SIEGE_LANES; siege->next_lane++) {
        if (!play_cell(siege, row, siege->next_lane))
            return;
    }
    siege->next_lane = 0;
    grid_cursor_advance(&siege->cursor, grid, siege->ticks);
    siege->row_ticks = SIEGE_ROW_TICKS;
}
