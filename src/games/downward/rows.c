#include "games/downward/rows.h"

#include "base/random.h"

enum {
    DRAWS_MAX = 24,
    SPARE_TICKS = 3,                      /* of each fall, that the player may waste */
    WALL_GAP = DOWNWARD_MINER_WIDTH + 16, /* the least there is beside a platform that doesn't touch the wall */
    GEM_OVERHANG = 10,
    STREAM_ROW = 0,
};

/* The places where a miner's middle can be. It is empty when `to` is less than `from`. */
typedef struct {
    int32_t from, to;
} Span;

static const Span shaft = {DOWNWARD_HALF_MINER, DOWNWARD_WIDTH - DOWNWARD_HALF_MINER};

static bool is_empty(Span span)
{
    return span.to < span.from;
}

static Span shared(Span a, Span b)
{
    return (Span){int_max(a.from, b.from), int_min(a.to, b.to)};
}

static Span widened(Span span, int32_t by)
{
    return is_empty(span) ? span : shared((Span){span.from - by, span.to + by}, shaft);
}

static Span around(int32_t middle, int32_t reach)
{
    return (Span){middle - reach, middle + reach};
}

/* How far a miner can steer while it falls that many rows. */
static int32_t steering_reach(const DownwardLevel *level, int rows)
{
    int32_t ticks = 0;
    for (Fixed fall = 0, fallen = 0; fallen < fixed_from_int(rows * level->row_gap); fallen += fall, ticks++)
        fall = downward_pull(level, fall);
    return fixed_floor(per_tick(level->walk_speed) * (ticks - SPARE_TICKS));
}

/* Where a miner that leaves a platform toward one side is sure to be able to be, a row further down. */
static Span way_down(const DownwardLevel *level, const DownwardPlatform *from, int32_t side)
{
    int32_t edge = from->width / 2 + DOWNWARD_HALF_MINER;
    bool walled = from->middle + side * from->width / 2 == (side < 0 ? 0 : DOWNWARD_WIDTH);
    if (from->kind == DOWNWARD_TURNABLE) /* it may flip before a miner from the far end gets there */
        edge = int_min(edge, fixed_floor(fixed_mul(level->walk_speed, level->flip_delay)) - edge);
    else if (walled || (from->kind == DOWNWARD_BELT && side != from->way)) /* against a belt is too slow */
        return (Span){1, 0};
    int32_t exit = int_clamp(from->middle + side * edge, shaft.from, shaft.to);
    return shared(around(exit, steering_reach(level, 1) - from->sway), shaft);
}

/* The same two rows down, having passed `between` on one side. */
static Span way_past(const DownwardLevel *level, Span way, const DownwardPlatform *between, int32_t side)
{
    int32_t clear = between->width / 2 + between->sway + DOWNWARD_HALF_MINER + level->forgiveness + 1;
    Span beside =
        side < 0 ? (Span){shaft.from, between->middle - clear} : (Span){between->middle + clear, shaft.to};
    return widened(shared(way, beside), steering_reach(level, 2) - steering_reach(level, 1));
}

static bool lands_on(Span way, const DownwardPlatform *target)
{
    return downward_is_haven(target->kind) &&
           !is_empty(shared(way, around(target->middle, target->width / 2 - target->sway)));
}

static bool reaches_next(const DownwardLevel *level, const DownwardPlatform *from, const DownwardPlatform *next)
{
    return lands_on(way_down(level, from, -1), next) || lands_on(way_down(level, from, 1), next);
}

/* A way from one platform past the next that ends on `target`, or any such way if that is NULL. */
static Span route(const DownwardLevel *level, const DownwardPlatform *from, const DownwardPlatform *next,
                  const DownwardPlatform *target)
{
    for (int i = 0; i < 4; i++) {
        Span way = way_past(level, way_down(level, from, i / 2 * 2 - 1), next, i % 2 * 2 - 1);
        if (!is_empty(way) && (target == NULL || lands_on(way, target)))
            return way;
    }
    return (Span){1, 0};
}

/* Whether the row above this one still needs it as a haven. */
static bool is_owed(const Downward *game, int32_t row)
{
    return row >= 2 &&
           !reaches_next(&game->level, downward_platform(game, row - 2), downward_platform(game, row - 1));
}

static bool is_fair(const Downward *game, int32_t row, const DownwardPlatform *platform)
{
    const DownwardLevel *level = &game->level;
    const DownwardPlatform *above = downward_platform(game, row - 1);
    /* No one can wait on a turnable platform, so a run of them could force a miner out of the bottom. */
    if (platform->kind == DOWNWARD_TURNABLE && above->kind == DOWNWARD_TURNABLE)
        return false;
    if (is_owed(game, row) && is_empty(route(level, downward_platform(game, row - 2), above, platform)))
        return false;
    return reaches_next(level, above, platform) || !is_empty(route(level, above, platform, NULL));
}

/* A still platform that comes near a wall goes right up to it, and a moving one keeps away. */
static void place(DownwardPlatform *platform, int32_t middle)
{
    int32_t least = platform->width / 2, clear = least + platform->sway + WALL_GAP;
    platform->middle = int_clamp(middle, clear, DOWNWARD_WIDTH - clear);
    if (platform->sway > 0 || int_abs(middle - platform->middle) <= WALL_GAP / 2)
        return;
    platform->way = middle < clear ? 1 : -1;
    platform->middle = middle < clear ? least : DOWNWARD_WIDTH - least;
}

static DownwardPlatform plain(DownwardKind kind, int32_t width)
{
    return (DownwardPlatform){kind,     DOWNWARD_WIDTH / 2,         width / 2 * 2,
                              .way = 1, .touched_tick = TICK_NEVER, .flip_tick = TICK_NEVER};
}

static DownwardPlatform draw_platform(const DownwardLevel *level, int32_t row, Random *random)
{
    const int32_t shares[] = {level->solid, level->spiky, level->belt, level->spring, level->turnable};
    DownwardKind kind = (DownwardKind)random_weighted(random, shares, COUNT_OF(shares));
    DownwardPlatform platform =
        plain(kind, random_chance(random, level->narrow) ? level->narrow_width : level->width);
    platform.sway = random_chance(random, level->moving) ? level->sway : 0;
    platform.phase = random_below(random, ticks_from_seconds(level->sway_time));
    platform.way = random_chance(random, 50) ? 1 : -1;
    place(&platform, random_between(random, platform.width / 2, DOWNWARD_WIDTH - platform.width / 2));
    if (level->ledges > 0 && random_chance(random, level->ledges))
        place(&platform, row % 2 * DOWNWARD_WIDTH);
    if (kind != DOWNWARD_SPIKY && random_chance(random, level->gems)) {
        int32_t offset =
            random_between(random, -platform.width / 2 - GEM_OVERHANG, platform.width / 2 + GEM_OVERHANG);
        platform.gem_x = int_clamp(platform.middle + offset, shaft.from, shaft.to);
    }
    return platform;
}

/* When chance offers nothing fair: a solid platform, right in the way that is owed one. */
static DownwardPlatform rescue(const Downward *game, int32_t row)
{
    const DownwardPlatform *above = downward_platform(game, row - 1);
    Span way = is_owed(game, row) ? route(&game->level, downward_platform(game, row - 2), above, NULL)
                                  : way_down(&game->level, above, above->way);
    DownwardPlatform platform = plain(DOWNWARD_SOLID, game->level.width);
    place(&platform, (way.from + way.to) / 2);
    return platform;
}

DownwardPlatform downward_draw_row(const Downward *game, int32_t row)
{
    if (row == 0)
        return plain(DOWNWARD_SOLID, game->level.width);
    if (row == game->level.depth)
        return plain(DOWNWARD_FLOOR, DOWNWARD_WIDTH);
    Random random = random_keyed(game->seed, STREAM_ROW, (uint32_t)row);
    for (int i = 0; i < DRAWS_MAX; i++) {
        DownwardPlatform platform = draw_platform(&game->level, row, &random);
        if (is_fair(game, row, &platform))
            return platform;
    }
    return rescue(game, row);
}
