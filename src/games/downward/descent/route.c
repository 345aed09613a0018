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

void descent_find_route(const DownwardLevel *level, const Grid *grid, uint32_t seed, DescentRoute *route)
{
    Search *search = memory_new(sizeof *search);
    descent_start(&search->forks[0].game, &(RunStart){.level = level, .grid = grid, .seed = seed, .players = 1});
    *route = (DescentRoute){.blocked_row = 1};
    int32_t step = 0, oldest = 0;
    Fixed deepest = 0;
    for (int32_t spent = 0, limit = PATIENCE; step >= oldest && spent < limit && !route->is_found;) {
        Fork *fork = &search->forks[step % UNDO_STEPS], *next = &search->forks[(step + 1) % UNDO_STEPS];
        if (fork->tried == CHOICE_COUNT || step == DESCENT_ROUTE_STEPS_MAX) {
            step--;
            continue;
        }
        int32_t buttons = choice(fork);
        route->buttons[step] = (uint8_t)buttons;
        fork->tried++;
        spent++;
        oldest = int_max(oldest, step + 2 - UNDO_STEPS);
        next->game = fork->game;
        next->tried = 0;
        if (!play_step(&next->game, grid, buttons))
            continue;
        route->is_found = has_arrived(&next->game);
        step += route->is_found || visit(search, &next->game, buttons);
        Fixed y = next->game.miners[0].body.at.y;
        if (y > deepest) {
            deepest = y;
            limit = int_min(spent + PATIENCE, STEPS_MAX);
            /* The row that its feet are on, or about to meet. */
            int32_t written = descent_row(&next->game, fixed_floor(y + FIXED_ONE / 2))->written;
            route->blocked_row = int_max(route->blocked_row, written);
        }
    }
    route->step_count = route->is_found ? step : 0;
    memory_free(search);
}

void descent_review(const void *level, const Grid *grid, LevelReview *review)
{
    DescentRoute route;
    descent_find_route(level, grid, 1, &route);
    if (route.is_found)
        return;
    review->faulty_row = route.blocked_row;
    review->row_fault =
        label("no way down past row %d of the grid was found on which a miner is not hurt", route.blocked_row);
}
