#include "games/catcher/balls.h"

#include "games/catcher/bars.h"
#include "games/catcher/streams.h"

enum {
    BOUNCE_PERCENT = 55, /* of its falling speed, that a caught ball keeps */
    SHIFT_PERCENT = 50,  /* of the flight, after which a shifter changes unless its notice needs it sooner */
};

Point catcher_ball_place(const CatcherBall *ball, Fixed age)
{
    const CatcherFlight *flight = &ball->flight;
    int32_t flight_ticks = flight->arrival_tick - flight->launch_tick;
    int32_t last_age = flight_ticks + (ball->fate == CATCHER_WRONG ? 0 : CATCHER_LEAVE_TICKS);
    Fixed share = int_clamp(age, 0, fixed_from_int(last_age)) / flight_ticks;
    Fixed drop = fixed_mul(share, share);
    if (ball->fate == CATCHER_CAUGHT && share > FIXED_ONE) {
        /* The parabola's slope is 2 at the bar. Part of that is turned upward, under the same gravity. */
        Fixed since = share - FIXED_ONE;
        drop = FIXED_ONE - fixed_scale(2 * since, BOUNCE_PERCENT, 100) + fixed_mul(since, since);
    }
    Point way = point_sub(flight->to, flight->from);
    return point_add(flight->from, (Point){fixed_mul(way.x, share), fixed_mul(way.y, drop)});
}

/* A shifter ends with the colour that the odds gave it, and starts with another. */
static void make_shifter(const Catcher *game, CatcherBall *ball, Random *random)
{
    const CatcherFlight *flight = &ball->flight;
    int32_t usual_tick = game->ticks + (flight->arrival_tick - game->ticks) * SHIFT_PERCENT / 100;
    int32_t tick = int_min(usual_tick, flight->arrival_tick - ticks_from_seconds(game->level.notice));
    if (tick <= game->ticks)
        return;
    ball->shift_tick = tick;
    ball->colour = catcher_other_colour(game, random, ball->next_colour);
}

static void colour_ball(const Catcher *game, CatcherBall *ball)
{
    const CatcherLevel *level = &game->level;
    CatcherColour own = game->bars[ball->flight.side].colour;
    Random random = catcher_random(game, CATCHER_STREAM_BALL, ball->flight.side, ball->flight.index);
    bool matches = random_below(&random, level->match_of) < level->match;
    CatcherColour other = catcher_other_colour(game, &random, own);
    ball->extra_life = random_chance(&random, level->extra_lives);
    if (ball->extra_life) {
        ball->colour = ball->next_colour = CATCHER_WHITE;
        return;
    }
    ball->colour = ball->next_colour = matches ? own : other;
    if (random_chance(&random, level->shifters))
        make_shifter(game, ball, &random);
}

/* With no slot free, the ball never comes. */
static void launch(Catcher *game, CatcherFlight flight, Events *events)
{
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        CatcherBall *ball = &game->balls[i];
        if (ball->serial != 0)
            continue;
        *ball = (CatcherBall){.serial = ++game->serial,
                              .flight = flight,
                              .at = flight.from,
                              .shift_tick = TICK_NEVER,
                              .changed_tick = TICK_NEVER};
        colour_ball(game, ball);
        events_add(events, (Event){CATCHER_EVENT_LAUNCHED, ball->at, ball->colour, flight.side});
        return;
    }
}

void catcher_launch_balls(Catcher *game, Events *events)
{
    for (int i = game->plan_count - 1; i >= 0; i--) {
        if (game->plans[i].launch_tick > game->ticks)
            continue;
        launch(game, game->plans[i], events);
        game->plans[i] = game->plans[--game->plan_count];
    }
}

void catcher_move_balls(Catcher *game, Events *events)
{
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        CatcherBall *ball = &game->balls[i];
        if (ball->serial == 0)
            continue;
        ball->at = catcher_ball_place(ball, fixed_from_int(game->ticks - ball->flight.launch_tick));
        if (game->ticks == ball->shift_tick) {
            ball->colour = ball->next_colour;
            ball->changed_tick = game->ticks;
            events_add(events, (Event){CATCHER_EVENT_SHIFTED, ball->at, ball->colour, ball->flight.side});
        }
        if (game->ticks >= ball->flight.arrival_tick + CATCHER_LEAVE_TICKS)
            ball->serial = 0;
    }
}
