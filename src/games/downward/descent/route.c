#include "games/downward/descent/route.h"

#include "base/memory.h"
#include "games/downward/descent/course.h"
#include "games/downward/descent/rows.h"

enum {
    UNDO_STEPS = 192, /* how far back it can go: 16 seconds */
    VISITED_BITS = 1 << 22,
    PATIENCE = 150000,   /* steps without getting any deeper */
    STEPS_MAX = 1000000, /* in all */
    CHOICE_COUNT = 5,
    BEAT_STEPS = 24, /* moments this many steps apart count as the same */
};

typedef struct {
    Descent game;
    int32_t tried; /* of the choices from here */
} Fork;

typedef struct {
    Fork forks[UNDO_STEPS]; /* a ring, by step */
    uint8_t visited[VISITED_BITS / 8];
    int32_t step, oldest; /* the fork that it is at, and the earliest that the ring still holds */
    int32_t spent, limit; /* in steps */
    Fixed deepest;
    DescentRoute route;
} Search;

/* In the air it first tries a plain fall. On the ground it first keeps walking the way that it faces. */
static int32_t choice(const Fork *fork)
{
    const DescentMiner *miner = &fork->game.miners[0];
    int32_t on = miner->facing < 0 ? DESCENT_LEFT : DESCENT_RIGHT, back = on ^ (DESCENT_LEFT | DESCENT_RIGHT);
    const int32_t in_air[CHOICE_COUNT] = {0, on, back, DESCENT_DIVE, DESCENT_DIVE | on};
    const int32_t on_ground[CHOICE_COUNT] = {DESCENT_DIVE | on, on, back, DESCENT_DIVE, 0};
    return (miner->body.underfoot == DESCENT_EMPTY ? in_air : on_ground)[fork->tried];
}

/* Notes a state, and returns whether none much like it was met before. Time counts only while a miner stands, which
 * is when it can wait for something to change. */
static bool visit(Search *search, const Descent *game, int32_t buttons)
{
    const DescentBody *body = &game->miners[0].body;
    int32_t moment = game->ticks / DESCENT_ROUTE_STEP_TICKS % BEAT_STEPS;
    bool waits = body->underfoot != DESCENT_EMPTY && buttons == 0;
    Hash hash = hash_start();
    HASH_FIELDS(&hash, body->at.x / DESCENT_PX(8), body->at.y / DESCENT_PX(10), body->fall / DESCENT_PX(2),
                body->underfoot == DESCENT_ICE ? body->run / DESCENT_PX(1) : 0, body->dive_ticks > 0, waits,
                waits ? moment : moment / 6, (body->at.y - game->ceiling_y) / DESCENT_PX(60));
    uint8_t *byte = &search->visited[hash.value % VISITED_BITS / 8], bit = (uint8_t)(1 << hash.value % 8);
    bool is_new = (*byte & bit) == 0;
    *byte |= bit;
    return is_new;
}

static bool has_arrived(const Descent *game)
{
    return game->miners[0].fate == DESCENT_ARRIVED ||
           (game->laps > 0 && game->deepest_row >= DESCENT_GRID_ROW + game->cursor.length);
}

/* Returns whether the miner is still unhurt. */
static bool play_step(Descent *game, const Grid *grid, int32_t buttons)
{
    Events ignored;
    for (int i = 0; i < DESCENT_ROUTE_STEP_TICKS && game->hits == 0 && !has_arrived(game); i++) {
        ignored.count = 0;
        descent_tick(game, grid, (Inputs){{{.buttons = (uint16_t)buttons}}}, &ignored);
    }
    return game->hits == 0;
}

static Search *start_search(const DownwardLevel *level, const Grid *grid, uint32_t seed)
{
    Search *search = memory_new(sizeof *search);
    descent_start(&search->forks[0].game, &(RunStart){.level = level, .grid = grid, .seed = seed, .players = 1});
    search->limit = PATIENCE;
    search->route.blocked_row = 1;
    return search;
}

static bool is_over(const Search *search)
{
    return search->route.is_found || search->step < search->oldest || search->spent >= search->limit;
}

/* Depth first: tries the next choice at the latest fork, or goes back from one that has none left. */
static void search_on(Search *search, const Grid *grid)
{
    DescentRoute *route = &search->route;
    Fork *fork = &search->forks[search->step % UNDO_STEPS], *next = &search->forks[(search->step + 1) % UNDO_STEPS];
    if (fork->tried == CHOICE_COUNT || search->step == DESCENT_ROUTE_STEPS_MAX) {
        search->step--;
        return;
    }
    int32_t buttons = choice(fork);
    route->buttons[search->step] = (uint8_t)buttons;
    fork->tried++;
    search->spent++;
    search->oldest = int_max(search->oldest, search->step + 2 - UNDO_STEPS);
    next->game = fork->game;
    next->tried = 0;
    if (!play_step(&next->game, grid, buttons))
        return;
    route->is_found = has_arrived(&next->game);
    search->step += route->is_found || visit(search, &next->game, buttons);
    route->step_count = route->is_found ? search->step : 0;
    Fixed y = next->game.miners[0].body.at.y;
    if (y > search->deepest) {
        search->deepest = y;
        search->limit = int_min(search->spent + PATIENCE, STEPS_MAX);
        /* The row that its feet are on, or about to meet. */
        int32_t written = descent_row(&next->game, fixed_floor(y + FIXED_ONE * 2 / 3))->written;
        route->blocked_row = int_max(route->blocked_row, written);
    }
}

void descent_find_route(const DownwardLevel *level, const Grid *grid, uint32_t seed, DescentRoute *route)
{
    Search *search = start_search(level, grid, seed);
    while (!is_over(search))
        search_on(search, grid);
    *route = search->route;
    memory_free(search);
}

void descent_review_route(const DownwardLevel *level, const Grid *grid, LevelReview *review)
{
    ReviewWork at_once = {.ticks_max = INT32_MAX}, *work = review->work != NULL ? review->work : &at_once;
    if (work->memory == NULL)
        work->memory = start_search(level, grid, 1);
    Search *search = work->memory;
    for (int32_t left = work->ticks_max; left > 0 && !is_over(search); left -= DESCENT_ROUTE_STEP_TICKS)
        search_on(search, grid);
    work->unfinished = !is_over(search);
    if (is_over(search) && !search->route.is_found) {
        review->faulty_row = search->route.blocked_row;
        review->row_fault =
            label("found no way down past row %d of the grid without getting hurt", review->faulty_row);
    }
    memory_free(at_once.memory);
}
