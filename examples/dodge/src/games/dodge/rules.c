#include "games/dodge/dodge.h"

static const Param params[] = {
    WHOLE_PARAM(DodgeLevel, goal, "rocks", 20, 1, 1000, "How many must pass"),
    WHOLE_PARAM(DodgeLevel, lives, "lives", 3, 1, 9, "What the player starts with"),
    DECIMAL_PARAM(DodgeLevel, fall_speed, "px/s", 200, 10, 900, "How fast rocks fall"),
    DECIMAL_PARAM(DodgeLevel, walk_speed, "px/s", 300, 10, 900, "How fast the player moves"),
};

static const Stat stats[] = {{"lives"}};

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
}

static void land(Dodge *game, Point *rock, Events *events)
{
    bool hit = int_abs(rock->x - game->player.x) < FIXED(DODGE_REACH);
    game->lives -= hit;
    game->passed += !hit;
    events_add(events, (Event){hit ? DODGE_HIT : DODGE_PASSED, *rock});
    *rock = (Point){random_below(&game->random, FIXED(DODGE_WIDTH)), 0};
}

static void tick(void *state, const Grid *grid, Inputs inputs, Events *events)
{
    (void)grid;
    Input input = inputs.of[0];
    Dodge *game = state;
    int32_t way = ((input.buttons & DODGE_RIGHT) != 0) - ((input.buttons & DODGE_LEFT) != 0);
    game->player.x = int_clamp(game->player.x + way * per_tick(game->level.walk_speed), 0, FIXED(DODGE_WIDTH));
    for (Point *rock = game->rocks; rock < game->rocks + DODGE_ROCKS; rock++) {
        rock->y += per_tick(game->level.fall_speed);
        if (rock->y >= game->player.y)
            land(game, rock, events);
    }
}

static Status status(const void *state)
{
    const Dodge *game = state;
    Outcome outcome = game->lives == 0                   ? OUTCOME_LOST
                      : game->passed >= game->level.goal ? OUTCOME_WON
                                                         : OUTCOME_RUNNING;
    return (Status){outcome, game->lives == 0 ? "flattened" : "unhurt", game->passed * 10, {game->lives}};
}

static void hash(const void *state, Hash *sum)
{
    const Dodge *game = state;
    HASH_FIELDS(sum, game->player.x, game->lives, game->passed);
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

const GameRules dodge_rules = {"dodge",
                               DODGE_WIDTH,
                               DODGE_HEIGHT,
                               sizeof(Dodge),
                               PARAM_TABLE(params),
                               .stats = stats,
                               .stat_count = COUNT_OF(stats),
                               .start = start,
                               .tick = tick,
                               .status = status,
                               .hash = hash,
                               .bot = bot};
