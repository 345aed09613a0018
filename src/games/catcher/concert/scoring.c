#include "games/catcher/concert/scoring.h"

#include "games/catcher/concert/fight.h"

enum { CRACKED_WORTH = 2, BOUNCE_WORTH = 1, CHARM_WORTH = 3 }; /* in catches */

static int32_t pay(Concert *game, ConcertPoints part, int32_t catches)
{
    int32_t paid = score_pay_chained(&game->score, (int)part, game->level.points * catches, &game->chain);
    return paid + (concert_in_fever(game) ? score_pay(&game->score, CONCERT_POINTS_FEVER, paid) : 0);
}

static void gain_life(Concert *game, int side, Events *events)
{
    game->lives = int_min(game->lives + 1, CATCHER_LIVES_MAX);
    concert_report(events, CONCERT_EVENT_HEALED, side, game->lives);
}

static void heal(Concert *game, int side, Events *events)
{
    if (game->level.heal == 0 || game->lives >= game->level.lives || ++game->healing < game->level.heal)
        return;
    game->healing = 0;
    gain_life(game, side, events);
}

void concert_keep_fever(Concert *game, int32_t eighths, int side, Events *events)
{
    if (!concert_in_fever(game)) {
        game->fever_tick = game->ticks;
        concert_report(events, CONCERT_EVENT_FEVER, side, 0);
    }
    game->fever_end = int_max(game->fever_end, game->eighth + 1 + eighths);
}

void concert_score_charm(Concert *game)
{
    pay(game, CONCERT_POINTS_TRICKS, CHARM_WORTH);
}

static void charge_fever(Concert *game, int side, Events *events)
{
    if (game->level.fever == 0 || concert_in_fever(game) || ++game->fever_charge < game->level.fever)
        return;
    game->fever_charge = 0;
    game->fevers++;
    concert_keep_fever(game, game->level.fever_measures * game->reader.measure_eighths, side, events);
}

static void reward_timing(Concert *game, const ConcertBall *ball, int32_t late_ticks, Events *events)
{
    game->timings[CONCERT_WINDOW_MAX + late_ticks]++;
    game->streak++;
    game->best_streak = int_max(game->best_streak, game->streak);
    if (chain_extend(&game->chain))
        concert_report(events, CONCERT_EVENT_CHAIN_ROSE, ball->side, game->chain.multiplier);
    heal(game, ball->side, events);
    if (ball->grade != CONCERT_PERFECT)
        return;
    game->perfects++;
    game->hands[ball->side].perfects++;
    charge_fever(game, ball->side, events);
    concert_shoot_boss(game, ball->side);
}

void concert_score_catch(Concert *game, const ConcertBall *ball, int32_t late_ticks, Events *events)
{
    ConcertHand *hand = &game->hands[ball->side];
    hand->points = pay(game, CONCERT_POINTS_NOTES, 1);
    hand->points += pay(game, CONCERT_POINTS_TIMING, ball->grade - 1);
    if (ball->hops && ball->grade != CONCERT_HELD) {
        hand->points += pay(game, CONCERT_POINTS_TRICKS, BOUNCE_WORTH);
        game->bounces++;
    }
    hand->grade = (ConcertGrade)ball->grade;
    hand->graded_tick = game->bars[ball->side].caught_tick = game->ticks;
    hand->late_ticks = late_ticks;
    game->caught++;
    hand->caught++;
    game->in_groove = ball->grade == CONCERT_PERFECT;
    concert_report(events, CONCERT_EVENT_GRADED, ball->side, ball->grade);
    if (ball->grade != CONCERT_HELD)
        reward_timing(game, ball, late_ticks, events);
    if (ball->cell == CONCERT_LIFE) {
        game->extras++;
        gain_life(game, ball->side, events);
    }
}

void concert_score_trick(Concert *game, const ConcertBall *ball, Events *events)
{
    bool is_comet = ball->tail_eighths > 0;
    if (ball->grade != CONCERT_HELD) {
        pay(game, CONCERT_POINTS_TRICKS, is_comet ? ball->tail_eighths : CRACKED_WORTH);
        game->comets += is_comet;
        game->cracked += !is_comet;
    }
    game->bars[ball->side].caught_tick = game->ticks;
    concert_report(events, CONCERT_EVENT_FINISHED, ball->side, is_comet ? CONCERT_TAIL : CONCERT_CRACKED);
}

void concert_cut_chain(Concert *game, int side, Events *events)
{
    game->streak = game->healing = 0;
    game->in_groove = false;
    if (chain_halve(&game->chain))
        concert_report(events, CONCERT_EVENT_CHAIN_FELL, side, game->chain.multiplier);
}

static int32_t cost_of(const Concert *game, const ConcertBall *ball)
{
    if (concert_boss_is_beaten(game))
        return 0;
    if (ball->fate == CONCERT_MISSED)
        return 1;
    return ball->cell == CONCERT_BOMB ? game->level.bomb_cost : game->level.wrong_cost;
}

void concert_score_mistake(Concert *game, const ConcertBall *ball, Events *events)
{
    CatcherBar *bar = &game->bars[ball->side];
    bool missed = ball->fate == CONCERT_MISSED;
    *(missed ? &bar->missed_tick : &bar->wrong_tick) = game->ticks;
    game->misses += missed;
    game->wrong += !missed;
    if (game->lives > 0)
        game->lost_to_wrong = !missed;
    if (cost_of(game, ball) > 0 && aids_block_wound(&game->aids))
        return;
    game->lives = int_max(game->lives - cost_of(game, ball), 0);
    game->fever_charge /= 2;
    concert_report(events, missed ? CONCERT_EVENT_MISSED : CONCERT_EVENT_WRONG, ball->side, ball->cell);
    concert_cut_chain(game, ball->side, events);
}

int32_t concert_timed_catches(const Concert *game)
{
    int32_t count = 0;
    for (int i = 0; i < COUNT_OF(game->timings); i++)
        count += game->timings[i];
    return count;
}

void concert_score_finish(Concert *game)
{
    const CatcherLevel *level = &game->level;
    int64_t spare_ticks = 0;
    for (int late = -level->good; late <= level->good; late++)
        spare_ticks += (int64_t)game->timings[CONCERT_WINDOW_MAX + late] * (level->good - int_abs(late));
    score_pay(&game->score, CONCERT_POINTS_FINISH,
              spare_ticks * level->steady_points + (int64_t)game->lives * level->life_points);
}
