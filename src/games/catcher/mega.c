#include "games/catcher/mega.h"

#include "base/angle.h"
#include "games/catcher/balls.h"
#include "games/catcher/bars.h"
#include "games/catcher/streams.h"

/* Degrees from straight down at which it sets off: slanted enough to cross the field, and to sweep all of it. */
enum { SLANT_MIN = 30, SLANT_MAX = 60 };

static void choose_colour(Catcher *game)
{
    CatcherMega *mega = &game->mega;
    Random random = catcher_random(game, CATCHER_STREAM_MEGA_COLOUR, 0, mega->visits + mega->bounces);
    mega->colour = game->level.mega_paints ? catcher_other_colour(game, &random, mega->colour) : CATCHER_WHITE;
}

void catcher_start_mega(Catcher *game)
{
    Random random = catcher_random(game, CATCHER_STREAM_MEGA, 0, 0);
    game->mega = (CatcherMega){
        .colour = CATCHER_WHITE,
        .came_tick = TICK_NEVER,
        .leave_tick = TICK_NEVER,
        .bounced_tick = TICK_NEVER,
        .next_tick = catcher_draw_ticks(&random, game->level.mega_min, game->level.mega_max),
    };
}

/* A visit that falls due during another only makes that one longer. */
static void come(Catcher *game, Events *events)
{
    const CatcherLevel *level = &game->level;
    CatcherMega *mega = &game->mega;
    Random random = catcher_random(game, CATCHER_STREAM_MEGA, 0, ++mega->visits);
    mega->next_tick = game->ticks + catcher_draw_ticks(&random, level->mega_min, level->mega_max);
    mega->leave_tick = game->ticks + ticks_from_seconds(level->mega_stay);
    if (mega->present)
        return;

    int32_t x = random_between(&random, CATCHER_MEGA_RADIUS, CATCHER_WIDTH - CATCHER_MEGA_RADIUS);
    Angle slant = angle_from_degrees(fixed_from_int(random_between(&random, SLANT_MIN, SLANT_MAX)));
    int32_t way = random_chance(&random, 50) ? 1 : -1;
    Fixed step = per_tick(level->mega_speed);
    mega->present = true;
    mega->came_tick = game->ticks;
    mega->at = (Point){fixed_from_int(x), fixed_from_int(CATCHER_MEGA_RADIUS)};
    mega->velocity = (Point){way * fixed_mul(step, angle_sin(slant)), fixed_mul(step, angle_cos(slant))};
    choose_colour(game);
    events_add(events, (Event){CATCHER_EVENT_MEGA_CAME, mega->at, mega->colour, 0});
}

/* Moves along one axis between walls at 0 and `far_wall`. Returns whether it bounced. */
static bool travel(Fixed *place, Fixed *velocity, int32_t far_wall)
{
    Fixed unhindered = *place + *velocity;
    Fixed held =
        int_clamp(unhindered, fixed_from_int(CATCHER_MEGA_RADIUS), fixed_from_int(far_wall - CATCHER_MEGA_RADIUS));
    *place = 2 * held - unhindered;
    if (held != unhindered)
        *velocity = -*velocity;
    return held != unhindered;
}

static void drift(Catcher *game, Events *events)
{
    CatcherMega *mega = &game->mega;
    bool off_side = travel(&mega->at.x, &mega->velocity.x, CATCHER_WIDTH);
    bool off_end = travel(&mega->at.y, &mega->velocity.y, CATCHER_BAR_TOP);
    if (!off_side && !off_end)
        return;
    mega->bounces++;
    mega->bounced_tick = game->ticks;
    choose_colour(game);
    events_add(events, (Event){CATCHER_EVENT_MEGA_BOUNCED, mega->at, mega->colour, 0});
}

/* A ball that is too near its bar for the player to answer a new colour turns white instead. */
static void paint_balls(Catcher *game, Events *events)
{
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        CatcherBall *ball = &game->balls[i];
        if (!catcher_in_flight(ball) || ball->painted || ball->extra_life ||
            !point_within(ball->at, game->mega.at, fixed_from_int(CATCHER_MEGA_RADIUS + CATCHER_BALL_RADIUS)))
            continue;
        bool in_time = ball->flight.arrival_tick - game->ticks >= ticks_from_seconds(game->level.notice);
        ball->colour = ball->next_colour = in_time ? game->mega.colour : CATCHER_WHITE;
        ball->painted = true;
        ball->shift_tick = TICK_NEVER;
        ball->changed_tick = game->ticks;
        events_add(events, (Event){CATCHER_EVENT_PAINTED, ball->at, ball->colour, ball->flight.side});
    }
}

void catcher_move_mega(Catcher *game, Events *events)
{
    CatcherMega *mega = &game->mega;
    if (mega->present && game->ticks == mega->leave_tick) {
        mega->present = false;
        events_add(events, (Event){CATCHER_EVENT_MEGA_LEFT, mega->at, mega->colour, 0});
    }
    if (game->level.mega && game->ticks == mega->next_tick)
        come(game, events);
    if (mega->present) {
        drift(game, events);
        paint_balls(game, events);
    }
}
