#include "games/catcher/schedule.h"

#include "games/catcher/bars.h"
#include "games/catcher/streams.h"

/* Pixels that a ball's centre keeps from the ends of its bar, and from the edges of the half where it starts. */
enum { TARGET_MARGIN = 10, START_MARGIN = 2 * CATCHER_BALL_RADIUS };

/* A time that shrinks from `first` to `final` over the level's ramp. It never grows. */
static Fixed ramped(const Catcher *game, Fixed first, Fixed final)
{
    int32_t ramp = game->level.ramp;
    return first - fixed_scale(int_max(first - final, 0), int_min(game->caught, ramp), ramp);
}

/* The least time between two arrivals at one bar, at the present pace. */
static int32_t least_gap_ticks(const Catcher *game)
{
    /* Rounded up, so that it is never less than promised; the slack is for 0.3 not being exact as a Fixed. */
    Fixed ticks = (ramped(game, game->level.gap, game->level.gap_final) - 1) * TICKS_PER_SECOND;
    return fixed_floor(ticks) + 1;
}

/* Only the part above the gap shrinks, so intervals near the gap for as long as the score rises. */
static int32_t interval_ticks(const Catcher *game, Random *random)
{
    const CatcherLevel *level = &game->level;
    int32_t gap_ticks = least_gap_ticks(game);
    int32_t spare_ticks = catcher_draw_ticks(random, level->interval_min, level->interval_max) - gap_ticks;
    return gap_ticks + int_max(spare_ticks, 0) * level->doubling / (level->doubling + game->caught);
}

static int32_t longest_flight_ticks(const Catcher *game)
{
    const CatcherLevel *level = &game->level;
    return ticks_from_seconds(ramped(game, int_max(level->flight_min, level->flight_max), level->flight_final));
}

/* The seed picks the bar that gets the first ball. */
static int leading_side(const Catcher *game)
{
    return game->palette[0] < game->palette[1];
}

/* Draws the lane's next single ball or volley, and the wait before it. */
static void begin_group(Catcher *game, int side)
{
    const CatcherLevel *level = &game->level;
    CatcherLane *lane = &game->lanes[side];
    Random random = catcher_random(game, CATCHER_STREAM_GROUP, level->pairs ? 0 : side, lane->groups);
    int32_t wait_ticks = interval_ticks(game, &random);
    Fixed flight = random_between(&random, level->flight_min, level->flight_max);
    lane->flight_ticks = ticks_from_seconds(ramped(game, flight, level->flight_final));
    lane->volley_left = random_chance(&random, level->volleys) ? level->volley_size : 1;

    int32_t from_wall = random_between(&random, START_MARGIN, CATCHER_WIDTH / 2 - START_MARGIN);
    lane->from.x = fixed_from_int(side == 0 ? CATCHER_WIDTH - from_wall : from_wall);
    lane->from.y = fixed_from_int(random_between(&random, CATCHER_START_TOP, CATCHER_START_BOTTOM));

    if (lane->groups == 0)
        lane->arrival_tick = ticks_from_seconds(level->first_ball) + lane->flight_ticks;
    if (lane->groups > 0 || !(level->pairs || side == leading_side(game)))
        lane->arrival_tick += wait_ticks;
    lane->groups++;
}

void catcher_start_lanes(Catcher *game)
{
    for (int side = 0; side < CATCHER_SIDES; side++) {
        game->lanes[side].change = game->bars[side].change;
        begin_group(game, side);
    }
}

/* The first tick from `tick` on that is clear of the bar's colour changes. */
static int32_t clear_of_changes(Catcher *game, int side, int32_t tick)
{
    CatcherChange *change = &game->lanes[side].change;
    int32_t margin_ticks = ticks_from_seconds(game->level.change_margin);
    while (change->tick - margin_ticks <= tick) {
        tick = int_max(tick, change->tick + margin_ticks + 1);
        *change = catcher_change_after(game, side, *change);
    }
    return tick;
}

static void plan_ball(Catcher *game, int side)
{
    CatcherLane *lane = &game->lanes[side];
    int32_t earliest_tick = int_max(lane->arrival_tick, game->ticks + lane->flight_ticks);
    lane->arrival_tick = clear_of_changes(game, side, earliest_tick);

    const int32_t reach = CATCHER_BAR_WIDTH / 2 - TARGET_MARGIN;
    Random random = catcher_random(game, CATCHER_STREAM_TARGET, side, lane->balls);
    Point offset = {fixed_from_int(random_between(&random, -reach, reach)), fixed_from_int(-CATCHER_BALL_RADIUS)};
    game->plans[game->plan_count++] = (CatcherFlight){
        .side = side,
        .index = lane->balls++,
        .from = lane->from,
        .to = point_add(catcher_bar_place(side), offset),
        .launch_tick = lane->arrival_tick - lane->flight_ticks,
        .arrival_tick = lane->arrival_tick,
    };

    if (--lane->volley_left > 0)
        lane->arrival_tick += least_gap_ticks(game);
    else
        begin_group(game, side);
}

/* It plans as far ahead as the longest flight, since a slow ball may have to start before a fast one that lands
 * first. A lane's ball was drawn at an earlier pace, so its own flight may be longer still. */
void catcher_plan_balls(Catcher *game)
{
    int32_t longest_ticks = longest_flight_ticks(game);
    for (int side = 0; side < CATCHER_SIDES; side++) {
        const CatcherLane *lane = &game->lanes[side];
        while (game->plan_count < CATCHER_PLANS_MAX &&
               lane->arrival_tick <= game->ticks + int_max(longest_ticks, lane->flight_ticks))
            plan_ball(game, side);
    }
}
