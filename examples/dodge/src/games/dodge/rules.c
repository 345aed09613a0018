#include "games/dodge/dodge.h"

static const Param params[] = {
    WHOLE_PARAM(DodgeLevel, goal, "rocks", 20, 1, 1000, "How many must pass"),
    WHOLE_PARAM(DodgeLevel, lives, "lives", 3, 1, 9, "What the player starts with"),
    DECIMAL_PARAM(DodgeLevel, fall_speed, "px/s", 200, 10, 900, "How fast rocks fall"),
    DECIMAL_PARAM(DodgeLevel, walk_speed, "px/s", 300, 10, 900, "How fast the player moves"),
};

static const Stat stats[] = {{"lives"}};

static const GridCell legend[] = {GRID_EMPTY_CELL, GRID_CELL('o', "rock", "pentagon", "Falls down its lane")};
static const GridFormat grid_format = {
    .lanes = DODGE_LANES, .row_meaning = "A row is a second.", .legend = legend, .legend_count = COUNT_OF(legend)};

/* A stage's rocks wait out of sight until a row needs them. */
static const Point parked = {0, FIXED(DODGE_PARKED_Y)};

static void start(void *state, const RunStart *run)
{
    Dodge *game = state;
    *game = (Dodge){*(const DodgeLevel *)run->level,
                    random_keyed(run->seed, 0, 0),
                    {FIXED(DODGE_WIDTH) / 2, FIXED(DODGE_FLOOR)}};
    game->lives = game->level.lives;
    for (int i = 0; i < DODGE_ROCKS; i++)
        game->rocks[i] =
            (Point){random_below(&game->random, FIXED(DODGE_WIDTH)), -i * (FIXED(DODGE_FLOOR) / DODGE_ROCKS)};
    game->partners = run->players - 1;
    if (run->grid == NULL)
        return;
    game->cursor = grid_cursor_start(run->grid);
    for (int i = 0; i < DODGE_ROCKS; i++)
        game->rocks[i] = parked;
}

static int count_parked(const Dodge *game)
{
    int count = 0;
    for (int i = 0; i < DODGE_ROCKS; i++)
        count += game->rocks[i].y == parked.y;
    return count;
}

static void play_row(Dodge *game, const Grid *grid)
{
    const GridRow *row = grid_cursor_row(&game->cursor, grid, count_parked(game) == DODGE_ROCKS);
    int needed = 0;
    for (int lane = 0; row != NULL && lane < DODGE_LANES; lane++)
        needed += row->cells[lane] != GRID_EMPTY;
    if (row == NULL || game->ticks < game->row_tick || needed > count_parked(game))
        return;
    Point *rock = game->rocks;
    for (int lane = 0; lane < DODGE_LANES; lane++) {
        if (row->cells[lane] == GRID_EMPTY)
            continue;
        while (rock->y != parked.y)
            rock++;
        *rock = (Point){FIXED(DODGE_WIDTH) / (2 * DODGE_LANES) * (2 * lane + 1), 0};
    }
    grid_cursor_advance(&game->cursor, grid, game->ticks);
    game->row_tick = game->ticks + DODGE_ROW_TICKS;
}

static void land(Dodge *game, Point *rock, Events *events)
{
    bool hit = int_abs(rock->x - game->player.x) < FIXED(DODGE_REACH);
    game->lives = int_max(game->lives - hit, 0);
    game->passed += !hit;
    events_add(events, (Event){hit ? DODGE_HIT : DODGE_PASSED, *rock});
    *rock = game->cursor.length > 0 ? parked : (Point){random_below(&game->random, FIXED(DODGE_WIDTH)), 0};
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    Dodge *game = state;
    game->ticks++;
    if (grid != NULL)
        play_row(game, grid);
    int32_t buttons = inputs.of[0].buttons | inputs.of[1].buttons; /* a pair steers together */
    int32_t way = ((buttons & DODGE_RIGHT) != 0) - ((buttons & DODGE_LEFT) != 0);
    game->player.x = int_clamp(game->player.x + way * per_tick(game->level.walk_speed), 0, FIXED(DODGE_WIDTH));
    for (Point *rock = game->rocks; rock < game->rocks + DODGE_ROCKS; rock++) {
        if (rock->y != parked.y)
            rock->y += per_tick(game->level.fall_speed);
        if (rock->y >= game->player.y)
            land(game, rock, events);
    }
}

static Status status(const void *state)
{
    const Dodge *game = state;
    Status status = {.score = game->passed * 10,
                     .stats = {game->lives},
                     .partners = game->partners,
                     .saying = grid_cursor_saying(&game->cursor, game->ticks),
                     .row = game->cursor.row};
    bool is_through = game->passed >= game->level.goal;
    if (game->cursor.length > 0)
        is_through = grid_cursor_done(&game->cursor) && count_parked(game) == DODGE_ROCKS;
    if (game->lives == 0 || is_through) {
        status.outcome = game->lives == 0 ? OUTCOME_LOST : OUTCOME_WON;
        status.ending = game->lives == 0 ? "flattened" : "unhurt";
    }
    return status;
}

static void hash(const void *state, Hash *sum)
{
    const Dodge *game = state;
    HASH_FIELDS(sum, game->player.x, game->lives, game->passed, game->row_tick);
    grid_cursor_hash(&game->cursor, sum);
    for (int i = 0; i < DODGE_ROCKS; i++)
        HASH_FIELDS(sum, game->rocks[i].x, game->rocks[i].y);
}

/* It leaves the lane of the rock that will land next, toward the side with more room. */
static Input bot(const void *seen, Bot *self)
{
    const Dodge *game = seen;
    const Point *next = game->rocks;
    for (const Point *rock = game->rocks; rock < game->rocks + DODGE_ROCKS; rock++)
        next = rock->y > next->y ? rock : next;
    if (int_abs(next->x + bot_misjudge(self, 0) - game->player.x) > FIXED(DODGE_REACH + 10))
        return (Input){0};
    return (Input){next->x > FIXED(DODGE_WIDTH) / 2 ? DODGE_LEFT : DODGE_RIGHT};
}

const GameRules dodge_rules = {
    .id = "dodge",
    .width = DODGE_WIDTH,
    .height = DODGE_HEIGHT,
    .state_size = sizeof(Dodge),
    .level_params = PARAM_TABLE(params),
    .stats = stats,
    .stat_count = COUNT_OF(stats),
    .grid_format = &grid_format,
    .button_count = 2,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .bot = bot,
};
