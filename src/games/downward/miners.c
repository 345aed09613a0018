#include "games/downward/miners.h"

#include "games/downward/life.h"
#include "games/downward/shaft.h"

enum { STEP_TICKS = 9, GEM_REACH = 30, PARTNERS_APART = 40 };

static DownwardPlatform *platform_at(Downward *game, int32_t row)
{
    return &game->platforms[row % DOWNWARD_ROWS_MAX];
}

void downward_start_miners(Downward *game, int count)
{
    game->miner_count = count;
    platform_at(game, 0)->scored = (1 << DOWNWARD_MINERS_MAX) - 1;
    for (int i = 0; i < count; i++) {
        /* The first player has the arrows, which are on the right. */
        int32_t x = DOWNWARD_WIDTH / 2 + (count - 1) * PARTNERS_APART / 2 - i * PARTNERS_APART;
        game->miners[i] = (DownwardMiner){
            .at = {fixed_from_int(x), game->first_y},
            .standing = true,
            .through_row = DOWNWARD_NO_ROW,
            .facing = i == 0 ? 1 : -1,
            .lives = game->level.lives,
            .landed_tick = TICK_NEVER,
            .hurt_tick = TICK_NEVER,
        };
    }
}

/* With both buttons held, the later press wins. */
static void steer(DownwardMiner *miner, int32_t buttons)
{
    const int32_t both = DOWNWARD_LEFT | DOWNWARD_RIGHT;
    int32_t held = buttons & both, deciding = held == both ? held & ~miner->held : held;
    miner->held = held;
    if (deciding == DOWNWARD_LEFT || deciding == DOWNWARD_RIGHT)
        miner->facing = deciding == DOWNWARD_LEFT ? -1 : 1;
    miner->steer = held != 0 ? miner->facing : 0;
}

Fixed downward_stride(const DownwardLevel *level, const DownwardPlatform *platform, int32_t steer)
{
    Fixed step = per_tick(level->walk_speed);
    if (platform->kind != DOWNWARD_BELT)
        return steer * step;
    if (steer == 0)
        return platform->way * fixed_mul(step, level->belt_drift);
    return steer * fixed_mul(step, steer == platform->way ? level->belt_with : level->belt_against);
}

static void walk(const Downward *game, DownwardMiner *miner)
{
    const DownwardPlatform *platform = downward_platform(game, miner->row);
    Fixed step = miner->steer * per_tick(game->level.walk_speed);
    if (miner->standing)
        step = downward_stride(&game->level, platform, miner->steer) +
               downward_platform_x(game, platform, game->ticks) -
               downward_platform_x(game, platform, game->ticks - 1);
    miner->at.x = int_clamp(miner->at.x + step, fixed_from_int(DOWNWARD_HALF_MINER),
                            fixed_from_int(DOWNWARD_WIDTH - DOWNWARD_HALF_MINER));
}

/* How far a miner would have to move, to the left or the right, to have a foot on a platform. */
static Fixed miss_by(const Downward *game, const DownwardMiner *miner, const DownwardPlatform *platform)
{
    Fixed away = downward_platform_x(game, platform, game->ticks) - miner->at.x;
    Fixed reach = fixed_from_int(platform->width / 2 + DOWNWARD_HALF_MINER - 1);
    return away - int_clamp(away, -reach, reach);
}

static void drop_through(DownwardMiner *miner)
{
    miner->standing = false;
    miner->through_row = miner->row;
}

static void land(Downward *game, int index, int32_t row, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    DownwardPlatform *platform = platform_at(game, row);
    game->depth = int_max(game->depth, row);
    game->longest_drop = int_max(game->longest_drop, row - miner->row);
    miner->at.y = downward_row_y(game, row);
    miner->row = row;
    miner->through_row = DOWNWARD_NO_ROW;
    miner->standing = true;
    miner->fall = 0;
    miner->landed_tick = platform->touched_tick = game->ticks;
    events_add(events, (Event){DOWNWARD_EVENT_LANDED, miner->at, platform->kind, index});

    if (downward_is_haven(platform->kind) && (platform->scored >> index & 1) == 0) {
        platform->scored |= 1 << index;
        downward_score(game, index, 1, events);
    }
    switch (platform->kind) {
    case DOWNWARD_SPIKY: downward_hurt(game, index, DOWNWARD_SPIKED, events); break;
    case DOWNWARD_SPRING:
        miner->standing = false;
        miner->fall = -per_tick(game->level.bounce_speed);
        break;
    case DOWNWARD_TURNABLE:
        if (platform->flip_tick < game->ticks)
            platform->flip_tick = game->ticks + ticks_from_seconds(game->level.flip_delay);
        break;
    case DOWNWARD_FLOOR: miner->fate = DOWNWARD_ARRIVED; break;
    default: break;
    }
}

/* A near miss counts, unless the miner is steering away or would be better off missing. */
static bool catches(const Downward *game, const DownwardMiner *miner, const DownwardPlatform *platform)
{
    Fixed miss = miss_by(game, miner, platform);
    bool forgiven = platform->kind != DOWNWARD_SPIKY && miner->steer != -int_sign(miss) &&
                    int_abs(miss) <= fixed_from_int(game->level.forgiveness);
    return !downward_flipping(game, platform) && (miss == 0 || forgiven);
}

/* Every row between the old height and the new is tried, so no speed can carry a miner through one. */
static void fall(Downward *game, int index, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    Fixed from_y = miner->at.y;
    miner->fall = downward_pull(&game->level, miner->fall);
    miner->at.y += miner->fall;
    for (int32_t row = game->first_row; row < downward_end_row(game) && downward_row_y(game, row) <= miner->at.y;
         row++) {
        const DownwardPlatform *platform = downward_platform(game, row);
        if (downward_row_y(game, row) < from_y || row == miner->through_row || !catches(game, miner, platform))
            continue;
        miner->at.x += miss_by(game, miner, platform);
        land(game, index, row, events);
        return;
    }
}

static void meet_ceiling(Downward *game, int index, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    if (miner->at.y >= fixed_from_int(DOWNWARD_CEILING + DOWNWARD_MINER_HEIGHT) ||
        miner->fall > per_tick(game->speed))
        return;
    drop_through(miner);
    miner->fall = per_tick(game->speed);
    events_add(events, (Event){DOWNWARD_EVENT_CEILING, miner->at, 0, index});
    downward_hurt(game, index, DOWNWARD_CRUSHED, events);
}

static void take_gems(Downward *game, int index, Events *events)
{
    Point chest = point_sub(game->miners[index].at, (Point){0, fixed_from_int(DOWNWARD_MINER_HEIGHT / 2)});
    for (int32_t row = game->first_row; row < downward_end_row(game); row++) {
        DownwardPlatform *platform = platform_at(game, row);
        Point gem = {fixed_from_int(platform->gem_x),
                     downward_row_y(game, row) - fixed_from_int(DOWNWARD_GEM_HEIGHT)};
        if (platform->gem_x == 0 || !point_within(chest, gem, fixed_from_int(GEM_REACH)))
            continue;
        platform->gem_x = 0;
        game->gems++;
        events_add(events, (Event){DOWNWARD_EVENT_GEM, gem, 0, index});
        downward_score(game, index, game->level.gem_points, events);
    }
}

void downward_move_miner(Downward *game, int index, int32_t buttons, Events *events)
{
    DownwardMiner *miner = &game->miners[index];
    const DownwardPlatform *underfoot = downward_platform(game, miner->row);
    steer(miner, buttons);
    walk(game, miner);
    take_gems(game, index, events);
    if (miner->standing && (miss_by(game, miner, underfoot) != 0 || downward_flipping(game, underfoot)))
        drop_through(miner);
    if (!miner->standing)
        fall(game, index, events);
    else if (miner->steer != 0 && game->ticks % STEP_TICKS == 0)
        events_add(events, (Event){DOWNWARD_EVENT_STEPPED, miner->at, 0, index});
    if (miner->fate == DOWNWARD_ALIVE)
        meet_ceiling(game, index, events);
    if (miner->at.y > fixed_from_int(DOWNWARD_HEIGHT + DOWNWARD_MINER_HEIGHT))
        downward_put_out(game, index, DOWNWARD_FELL, events);
}
