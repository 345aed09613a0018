#include "games/catcher/judge.h"

#include "games/catcher/balls.h"

int32_t catcher_multiplier(const Catcher *game)
{
    return int_min(1 + game->streak / game->level.streak_step, game->level.streak_limit);
}

static CatcherFate fate_of(const Catcher *game, const CatcherBall *ball)
{
    const CatcherBar *bar = &game->bars[ball->flight.side];
    if (ball->extra_life)
        return bar->armed ? CATCHER_CAUGHT : CATCHER_PASSED;
    if (ball->colour == CATCHER_WHITE)
        return CATCHER_PASSED;
    if (ball->colour == bar->colour)
        return bar->armed ? CATCHER_CAUGHT : CATCHER_MISSED;
    return bar->armed && game->level.wrong_cost > 0 ? CATCHER_WRONG : CATCHER_PASSED;
}

static void gain_life(Catcher *game, const CatcherBall *ball, Events *events)
{
    game->extras++;
    game->lives = int_min(game->lives + 1, CATCHER_LIVES_MAX);
    events_add(events, (Event){CATCHER_EVENT_LIFE, ball->at, game->lives, ball->flight.side});
}

static void score_catch(Catcher *game, const CatcherBall *ball, Events *events)
{
    int32_t old_multiplier = catcher_multiplier(game);
    game->caught++;
    game->streak++;
    game->best_streak = int_max(game->best_streak, game->streak);

    int32_t multiplier = catcher_multiplier(game);
    int32_t points = game->level.points * multiplier;
    game->score = score_add(game->score, points);
    events_add(events, (Event){CATCHER_EVENT_CAUGHT, ball->at, points, ball->flight.side});
    if (multiplier > old_multiplier)
        events_add(events, (Event){CATCHER_EVENT_MULTIPLIED, ball->at, multiplier, 0});
}

static void reward(Catcher *game, const CatcherBall *ball, Events *events)
{
    game->bars[ball->flight.side].caught_tick = game->ticks;
    if (ball->extra_life)
        gain_life(game, ball, events);
    else
        score_catch(game, ball, events);
}

static void punish(Catcher *game, const CatcherBall *ball, Events *events)
{
    CatcherBar *bar = &game->bars[ball->flight.side];
    bool missed = ball->fate == CATCHER_MISSED;
    if (missed) {
        game->misses++;
        bar->missed_tick = game->ticks;
    } else {
        game->wrong++;
        bar->wrong_tick = game->ticks;
    }
    if (game->lives > 0)
        game->hurt_by = ball->fate;
    game->lives = int_max(game->lives - (missed ? 1 : game->level.wrong_cost), 0);
    game->streak = 0;
    CatcherEvent type = missed ? CATCHER_EVENT_MISSED : CATCHER_EVENT_WRONG;
    events_add(events, (Event){type, ball->at, ball->colour, ball->flight.side});
}

/* Gains come before losses, so that a tick's result doesn't hang on which slots its balls are in. */
void catcher_judge_arrivals(Catcher *game, Events *events)
{
    const CatcherBall *mistakes[CATCHER_BALLS_MAX];
    int mistake_count = 0;
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        CatcherBall *ball = &game->balls[i];
        if (!catcher_in_flight(ball) || ball->flight.arrival_tick != game->ticks)
            continue;
        ball->fate = fate_of(game, ball);
        if (ball->fate == CATCHER_CAUGHT)
            reward(game, ball, events);
        else if (ball->fate == CATCHER_PASSED)
            events_add(events, (Event){CATCHER_EVENT_PASSED, ball->at, ball->colour, ball->flight.side});
        else
            mistakes[mistake_count++] = ball;
    }
    for (int i = 0; i < mistake_count; i++)
        punish(game, mistakes[i], events);
}
