#include "games/turret/siege/rows.h"

#include "base/random.h"
#include "games/turret/siege/bodies.h"

enum {
    CELL_FEW = GRID_EMPTY + 1,
    CELL_KNOT,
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
    GRID_CELL('M', "horde", "stage-mite", "Twelve mites in a knot"),
    GRID_CELL('i', "file", "stage-mite", "Eight mites in single file"),
    GRID_CELL('w', "rank", "stage-mite", "Five mites abreast, across the whole lane"),
    GRID_CELL('c', "crawler", "crawler", "Walks straight in"),
    GRID_CELL('d', "dart", "dart", "Fast, and weaves"),
    GRID_CELL('T', "tank", "tank", "Slow, and takes many hits"),
    GRID_CELL('p', "splitter", "splitter", "Leaves two splitlings"),
    GRID_CELL('S', "shielded", "shielded", "A shield circles it. Lightning, blasts and the railgun go through"),
    GRID_CELL('s', "spitter", "stage-spitter", "Stops far out and spits globs, which can be shot down. Then it walks on"),
    GRID_CELL('b', "burrower", "stage-burrower", "Digs in fast where no shot reaches, and surfaces close"),
    GRID_CELL('+', "healer", "stage-healer", "Follows a little behind its row, and mends the bugs around it"),
    GRID_CELL('x', "barrel", "stage-blast-barrel", "Stands in its lane, and explodes when it is hit. It takes the place of a rock or barrel that is there"),
    GRID_CELL('O', "rock", "stage-boulder", "Stands in its lane and stops shots. Bugs walk round it"),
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
    .row_meaning = PARAM_MEANING("A lane is a direction, like the hours of a clock: the first is straight up, and the fourth is right. A row is half a second, and waits while the field has no room for it. The stage is won when the last row has played and no bug is left."),
    .legend = legend,
    .legend_count = COUNT_OF(legend),
    .words = words,
    .word_count = COUNT_OF(words),
    .main_keys = "health pace picks boss_health",
};
// clang-format on

/* What a cell sends: so many of a kind, in ranks of `abreast` that are `gap` px apart. */
typedef struct {
    SiegeKind kind;
    int32_t count, abreast, gap;
} Group;

static const Group groups[CELL_COUNT] = {
    [CELL_FEW] = {SIEGE_MITE, 3, 2, 26},      [CELL_KNOT] = {SIEGE_MITE, 12, 4, 23},
    [CELL_FILE] = {SIEGE_MITE, 8, 1, 21},     [CELL_RANK] = {SIEGE_MITE, 5, 5, 34},
    [CELL_CRAWLER] = {SIEGE_CRAWLER, 1, 1},   [CELL_DART] = {SIEGE_DART, 1, 1},
    [CELL_TANK] = {SIEGE_TANK, 1, 1},         [CELL_SPLITTER] = {SIEGE_SPLITTER, 1, 1},
    [CELL_SHIELDED] = {SIEGE_SHIELDED, 1, 1}, [CELL_SPITTER] = {SIEGE_SPITTER, 1, 1},
    [CELL_BURROWER] = {SIEGE_BURROWER, 1, 1}, [CELL_HEALER] = {SIEGE_HEALER, 1, 1},
    [CELL_BARREL] = {SIEGE_BARREL, 1, 1},     [CELL_ROCK] = {SIEGE_ROCK, 1, 1},
};

enum { ENTRY = 335, HEALER_BEHIND = 30, JITTER = 5, NEAR = 130, MIDDLE = 195, FAR = 260 }; /* px */

SiegeCensus siege_census(const Grid *grid)
{
    SiegeCensus census = {0};
    for (const GridRow *row = grid->rows; row < grid->rows + grid->row_count; row++) {
        for (int lane = 0; lane < SIEGE_LANES; lane++) {
            const Group *group = &groups[row->cells[lane]];
            int32_t count = row->repeat * group->count;
            census.counts[group->kind] += count;
            census.bugs += group->kind <= SIEGE_GLOB ? count : 0;
            census.scrap += count * siege_scrap_of(group->kind);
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
    siege->stage_scrap = census.scrap;
    siege->bosses_in_stage = census.bosses;
}

static int32_t slots_needed(const GridRow *row)
{
    int32_t slots = 0;
    for (int lane = 0; lane < SIEGE_LANES; lane++)
        slots += groups[row->cells[lane]].count * siege_load_of(groups[row->cells[lane]].kind);
    return slots;
}

static bool is_prop(const SiegeBody *body)
{
    return body->serial != 0 && (body->kind == SIEGE_ROCK || body->kind == SIEGE_BARREL);
}

static void place_prop(Siege *siege, const GridRow *row, SiegeKind kind, Angle bearing, Events *events)
{
    Fixed distance = FIXED(MIDDLE);
    if (grid_row_has_word(row, WORD_NEAR))
        distance = FIXED(NEAR);
    else if (grid_row_has_word(row, WORD_FAR))
        distance = FIXED(FAR);
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (is_prop(body) && body->bearing == bearing && body->distance == distance)
            siege_remove_body(siege, body);
    }
    events_add(events, (Event){SIEGE_EVENT_LANDED, siege_add_body(siege, kind, bearing, distance)->at});
}

static void send_group(Siege *siege, const GridRow *row, const Group *group, Angle bearing, Random *random)
{
    for (int i = 0; i < group->count; i++) {
        int rank = i / group->abreast, stagger = group->abreast > 1 ? rank % 2 : 0;
        Fixed aside = fixed_from_int((2 * (i % group->abreast) + 1 - group->abreast + stagger) * group->gap / 2);
        Fixed distance =
            fixed_from_int(ENTRY + rank * group->gap + (group->kind == SIEGE_HEALER ? HEALER_BEHIND : 0));
        aside += random_between(random, -FIXED(JITTER), FIXED(JITTER));
        distance += random_between(random, -FIXED(JITTER), FIXED(JITTER));
        SiegeBody *bug =
            siege_add_body(siege, group->kind, bearing + (Angle)siege_angle_at(FIXED(ENTRY), aside), distance);
        bug->spiral = (int8_t)(grid_row_has_word(row, WORD_CLOCKWISE) - grid_row_has_word(row, WORD_COUNTER));
        if (grid_row_has_word(row, WORD_RUSH))
            bug->step += bug->step / 2;
    }
}

static void play_row(Siege *siege, const GridRow *row, Events *events)
{
    Random random = random_keyed(siege->seed, SIEGE_STREAM_ROW, (uint32_t)siege->cursor.played);
    for (SiegeBody *body = siege->bodies; body < siege->bodies + siege->body_end; body++) {
        if (grid_row_has_word(row, WORD_SWEEP) && is_prop(body)) {
            events_add(events, (Event){SIEGE_EVENT_LANDED, body->at});
            siege_remove_body(siege, body);
        }
    }
    for (int lane = 0; lane < SIEGE_LANES; lane++) {
        int cell = row->cells[lane];
        if (cell >= CELL_BOSSES)
            siege->bosses_waiting |= 1 << (cell - CELL_BOSSES);
        else if (cell >= CELL_BARREL)
            place_prop(siege, row, groups[cell].kind, angle_share(lane, SIEGE_LANES), events);
        else if (cell != GRID_EMPTY)
            send_group(siege, row, &groups[cell], angle_share(lane, SIEGE_LANES), &random);
    }
}

void siege_play_rows(Siege *siege, const Grid *grid, Events *events)
{
    bool is_empty = siege->bug_count == 0 && siege->bosses_waiting == 0 && !boss_is_present(&siege->fight.boss);
    siege->is_won = grid_cursor_done(&siege->cursor) && is_empty && siege->health > 0;
    siege->row_ticks = int_max(siege->row_ticks - 1, 0);
    const GridRow *row = grid_cursor_row(&siege->cursor, grid, is_empty);
    if (siege->row_ticks > 0 || row == NULL || siege->load + slots_needed(row) > SIEGE_BODIES_MAX)
        return;
    play_row(siege, row, events);
    grid_cursor_advance(&siege->cursor, grid, siege->ticks);
    siege->row_ticks = SIEGE_ROW_TICKS;
}
