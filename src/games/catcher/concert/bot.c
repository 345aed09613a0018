#include "games/catcher/concert/bot.h"

enum {
    PRESSES_MAX = 24, /* of one hand */
    TAP_TICKS = 5,
    SECOND_TAP_TICKS = 10,
    LANDING_SPEED = 600, /* px/s, about that of a ball at the bar */
};

/* What scales its error in time. */
enum { ON_BEAT_PERCENT = 75, UNSEEN_PERCENT = 130, NEW_TEMPO_PERCENT = 130 };

typedef struct {
    int32_t down_tick, up_tick;
} Press;

typedef struct {
    int32_t glance_tick;
    uint32_t last_read; /* a ball's serial */
    Fixed drift_ticks;
    int32_t press_counts[CATCHER_SIDES];
    Press presses[CATCHER_SIDES][PRESSES_MAX]; /* rings */
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_MAX, "the memory fits a Bot");

/* Its error in placing a ball, as the time that the ball takes to fall that far. */
static Fixed misjudge_ticks(Bot *bot)
{
    return bot_misjudge(bot, fixed_from_int(LANDING_SPEED)) / (LANDING_SPEED / TICKS_PER_SECOND);
}

static int32_t timing_error(const Concert *seen, Bot *bot, Memory *memory, const ConcertBall *ball)
{
    int32_t percent = ball->eighth % 2 == 0 ? ON_BEAT_PERCENT : 100;
    if (ball->cell == CONCERT_ECHO || ball->path == TUNE_VEILED || seen->level.wind > 0)
        percent = percent * UNSEEN_PERCENT / 100;
    if (concert_eighth(seen, ball->eighth)->length_ticks != concert_eighth(seen, seen->eighth)->length_ticks)
        percent = percent * NEW_TEMPO_PERCENT / 100;
    memory->drift_ticks = memory->drift_ticks * 3 / 4 + misjudge_ticks(bot) / 4;
    return fixed_round(memory->drift_ticks + fixed_scale(misjudge_ticks(bot), percent, 100));
}

/* The slower its glance, the more often it is wrong. A bomb is plain to see, and a ball that shifts is not. */
static bool misreads(Bot *bot, const ConcertBall *ball)
{
    static const int32_t risks[CONCERT_CELL_COUNT] = {
        [CONCERT_BOMB] = 1, [CONCERT_ECHO] = 1, [CONCERT_DECOY] = 2, [CONCERT_SHIFTER] = 3, [CONCERT_FAKE] = 5};
    return random_below(&bot->random, 1000) < risks[ball->cell] * bot->senses.glance_ticks;
}

static void plan_press(Memory *memory, int side, Press press)
{
    memory->presses[side][memory->press_counts[side]++ % PRESSES_MAX] = press;
}

static void read_ball(const Concert *seen, Bot *bot, Memory *memory, const ConcertBall *ball)
{
    if (ball->cell == CONCERT_CALL || concert_is_wanted(ball->cell) == misreads(bot, ball))
        return;
    int32_t tick = ball->arrival_tick + timing_error(seen, bot, memory, ball);
    plan_press(memory, ball->side, (Press){tick, tick + TAP_TICKS});
    if (ball->cell != CONCERT_CRACKED)
        return;
    tick += SECOND_TAP_TICKS + int_abs(fixed_round(misjudge_ticks(bot)));
    plan_press(memory, ball->side, (Press){tick, tick + TAP_TICKS});
}

static bool is_its_own(const Bot *bot, const ConcertBall *ball)
{
    return !bot->has_partner || ball->side == bot->player;
}

static bool is_in_sight(const Concert *seen, const ConcertBall *ball)
{
    bool is_lit =
        seen->level.sight == 0 || ball->arrival_tick - seen->ticks <= ticks_from_seconds(seen->level.sight);
    return ball->hops || (ball->launch_tick <= seen->ticks && is_lit);
}

/* Reads the next row that is in sight and has not yet landed. One that asks for no press takes half the time. */
static void glance(const Concert *seen, Bot *bot, Memory *memory, int32_t now)
{
    const ConcertBall *first = NULL;
    bool asks = false;
    for (const ConcertBall *ball = seen->balls; ball < seen->balls + seen->ball_count; ball++) {
        if (ball->serial <= memory->last_read || ball->arrival_tick <= now || !is_its_own(bot, ball))
            continue;
        if (!is_in_sight(seen, ball) || (first != NULL && ball->eighth != first->eighth))
            break;
        first = ball;
        asks = asks || concert_is_wanted(ball->cell);
        memory->last_read = ball->serial;
        read_ball(seen, bot, memory, ball);
    }
    if (first != NULL)
        memory->glance_tick = bot->ticks + bot->senses.glance_ticks / (asks ? 1 : 2);
}

/* It holds on while a comet that it has pressed for has a tail to come. */
static bool has_tail_to_hold(const Concert *seen, int side, const Press *press, int32_t now)
{
    for (int i = 0; i < seen->ball_count && seen->balls[i].arrival_tick <= now + CONCERT_WINDOW_MAX; i++) {
        const ConcertBall *ball = &seen->balls[i];
        int32_t late_ticks = press->down_tick - ball->arrival_tick;
        if (ball->side == side && ball->tail_eighths > 0 && int_abs(late_ticks) <= CONCERT_WINDOW_MAX &&
            now < ball->end_tick + late_ticks)
            return true;
    }
    return false;
}

/* A finger lifts a tick before its next press. */
static bool is_down(const Concert *seen, const Memory *memory, int side, int32_t now)
{
    int32_t count = memory->press_counts[side];
    for (int32_t i = count - 1; i >= int_max(count - PRESSES_MAX, 0); i--) {
        const Press *press = &memory->presses[side][i % PRESSES_MAX];
        if (press->down_tick <= now + 1)
            return press->down_tick <= now && (now < press->up_tick || has_tail_to_hold(seen, side, press, now));
    }
    return false;
}

Input concert_bot(const Concert *seen, Bot *bot)
{
    Memory *memory = (Memory *)bot->memory.bytes;
    int32_t now = seen->ticks + bot_unseen_count(bot) + 1; /* the picture is old, but it knows by how much */
    if (bot->ticks >= memory->glance_tick)
        glance(seen, bot, memory, now);
    Input input = {0};
    for (int side = 0; side < CATCHER_SIDES; side++)
        input.buttons |= is_down(seen, memory, side, now) ? CATCHER_LEFT << side : 0;
    return input;
}
