#include "games/catcher/concert/judge.h"

#include <string.h>

#include "games/catcher/concert/scoring.h"

enum {
    MASH_TICKS = 10,  /* a press this soon after a stray one counts only as holding */
    LIFT_TICKS = 16,  /* a finger that has just caught a ball may take this long to lift, unharmed by traps */
    NEAR_WINDOWS = 2, /* a stray press within so many windows of a ball was meant for it, and spares the chain */
};

static void set_fate(const Concert *game, ConcertBall *ball, ConcertFate fate)
{
    ball->fate = (uint8_t)fate;
    ball->fate_tick = game->ticks;
}

static void fail_ball(Concert *game, ConcertBall *ball, ConcertFate fate, Events *events)
{
    bool is_free = fate == CONCERT_MISSED ? ball->cell == CONCERT_LIFE
                                          : ball->cell != CONCERT_BOMB && game->level.wrong_cost == 0;
    is_free = is_free || ball->arrival_tick < game->charmed_tick;
    set_fate(game, ball, is_free ? CONCERT_PASSED : fate);
    if (!is_free)
        concert_score_mistake(game, ball, events);
}

static void catch_ball(Concert *game, ConcertBall *ball, ConcertGrade grade, Events *events)
{
    ball->grade = (uint8_t)grade;
    set_fate(game, ball,
             ball->tail_eighths > 0          ? CONCERT_HOLDING
             : ball->cell == CONCERT_CRACKED ? CONCERT_CRACKING
                                             : CONCERT_CAUGHT);
    concert_score_catch(game, ball, grade == CONCERT_HELD ? 0 : concert_lateness(game, ball), events);
}

static void finish_trick(Concert *game, ConcertBall *ball, Events *events)
{
    set_fate(game, ball, CONCERT_CAUGHT);
    concert_score_trick(game, ball, events);
}

/* How strong a ball's claim to a press is: a cracked one that waits, then the nearest that is wanted, then a trap.
 * 0 for none. */
static int32_t claim(const Concert *game, const ConcertBall *ball)
{
    enum { RANK = CONCERT_WINDOW_MAX + 1 };
    int32_t away_ticks = int_abs(concert_lateness(game, ball));
    if (ball->fate == CONCERT_CRACKING)
        return 3 * RANK;
    if (ball->fate > CONCERT_RESTING || ball->cell == CONCERT_CALL || away_ticks > game->level.good)
        return 0;
    return (concert_is_wanted(ball->cell) ? 2 : 1) * RANK - away_ticks;
}

static ConcertBall *ball_for_press(Concert *game, int side)
{
    ConcertBall *best = NULL;
    for (ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        if (ball->side == side && claim(game, ball) > (best != NULL ? claim(game, best) : 0))
            best = ball;
    }
    return best;
}

/* Playing along with a call is no mistake, and neither is tapping out the count-in. */
static bool is_excused(const Concert *game, int side)
{
    for (const ConcertBall *ball = game->balls; ball < game->balls + game->ball_count; ball++) {
        bool was_pressed = ball->grade > CONCERT_HELD;
        if (ball->side == side && !concert_is_trap(ball->cell) && !was_pressed &&
            int_abs(concert_lateness(game, ball)) <= NEAR_WINDOWS * game->level.good)
            return true;
    }
    return game->eighth < 0 || game->eighth >= game->song_eighths;
}

static void press(Concert *game, int side, Events *events)
{
    ConcertHand *hand = &game->hands[side];
    ConcertBall *ball = ball_for_press(game, side);
    hand->spent = ball != NULL && concert_is_wanted(ball->cell);
    if (ball == NULL) {
        hand->stray_tick = game->ticks;
        concert_report(events, CONCERT_EVENT_STRAY, side, 0);
        if (!is_excused(game, side))
            concert_cut_chain(game, side, events);
    } else if (ball->fate == CONCERT_CRACKING) {
        finish_trick(game, ball, events);
    } else if (concert_is_trap(ball->cell)) {
        fail_ball(game, ball, CONCERT_WRONG, events);
    } else if (game->ticks - hand->stray_tick <= MASH_TICKS) {
        catch_ball(game, ball, CONCERT_HELD, events);
    } else {
        bool is_perfect = int_abs(concert_lateness(game, ball)) <= game->level.perfect || game->aids.frenzied;
        catch_ball(game, ball, is_perfect ? CONCERT_PERFECT : CONCERT_GOOD, events);
    }
}

static void follow_comet(Concert *game, ConcertBall *ball, Events *events)
{
    int32_t left_ticks = ball->end_tick - ball->arrival_tick - concert_lateness(game, ball);
    if (game->bars[ball->side].armed && left_ticks > 0)
        return;
    if (left_ticks <= game->level.good) {
        finish_trick(game, ball, events);
        return;
    }
    set_fate(game, ball, CONCERT_DROPPED);
    concert_report(events, CONCERT_EVENT_DROPPED, ball->side, 0);
    concert_cut_chain(game, ball->side, events);
}

/* `late_ticks` is 0 or more. */
static void follow_arrived(Concert *game, ConcertBall *ball, int32_t late_ticks, Events *events)
{
    const CatcherBar *bar = &game->bars[ball->side];
    bool lands_on_bar = late_ticks == 0 && bar->armed, is_past = late_ticks >= game->level.good;
    if (concert_is_trap(ball->cell)) {
        bool is_lifting = game->hands[ball->side].spent && game->ticks - bar->armed_tick <= LIFT_TICKS;
        if (lands_on_bar && !is_lifting)
            fail_ball(game, ball, CONCERT_WRONG, events);
        else if (is_past)
            set_fate(game, ball, CONCERT_PASSED);
    } else if (lands_on_bar) {
        set_fate(game, ball, CONCERT_RESTING);
    } else if (is_past && (ball->fate == CONCERT_RESTING || ball->arrival_tick < game->charmed_tick)) {
        catch_ball(game, ball, CONCERT_HELD, events);
    } else if (is_past) {
        fail_ball(game, ball, CONCERT_MISSED, events);
    }
}

static void follow_ball(Concert *game, ConcertBall *ball, Events *events)
{
    if (ball->fate == CONCERT_HOLDING) {
        follow_comet(game, ball, events);
    } else if (ball->fate == CONCERT_CRACKING) {
        if (game->ticks - ball->fate_tick >= ticks_from_seconds(game->level.crack_time))
            fail_ball(game, ball, CONCERT_MISSED, events);
    } else if (ball->cell == CONCERT_CALL) {
        if (game->ticks < ball->arrival_tick)
            return;
        set_fate(game, ball, CONCERT_PASSED);
        concert_report(events, CONCERT_EVENT_CALLED, ball->side, 0);
    } else if (concert_lateness(game, ball) >= 0) {
        follow_arrived(game, ball, concert_lateness(game, ball), events);
    }
}

void concert_judge(Concert *game, int side, bool held, Events *events)
{
    CatcherBar *bar = &game->bars[side];
    bool is_press = held && !bar->armed;
    if (held != bar->armed)
        *(held ? &bar->armed_tick : &bar->released_tick) = game->ticks;
    bar->armed = held;
    if (is_press)
        press(game, side, events);
    int32_t horizon_tick = game->ticks + CONCERT_LAG_MAX + CONCERT_WINDOW_MAX;
    for (int i = 0; i < game->ball_count && game->balls[i].arrival_tick <= horizon_tick; i++) {
        if (game->balls[i].side == side && !concert_is_settled(&game->balls[i]))
            follow_ball(game, &game->balls[i], events);
    }
}

void concert_sweep_balls(Concert *game)
{
    for (int i = 0; i < game->ball_count && game->balls[i].arrival_tick < game->ticks;) {
        ConcertBall *ball = &game->balls[i];
        if (concert_is_settled(ball) &&
            game->ticks >= int_max(ball->end_tick, ball->fate_tick) + CONCERT_LEAVE_TICKS)
            memmove(ball, ball + 1, (size_t)(--game->ball_count - i) * sizeof *ball);
        else
            i++;
    }
}
