#include "games/catcher/bot.h"

#include "engine/bot.h"
#include "games/catcher/balls.h"
#include "games/catcher/bars.h"

enum { HOLD_TICKS = 24 }; /* how long before and after a landing it keeps a bar armed */

/* What it made of one ball. */
typedef struct {
    uint32_t serial;
    int32_t landing_tick;
    uint8_t side;
    bool wanted;
} Reading;

typedef struct {
    int32_t glance_tick;
    Reading readings[CATCHER_BALLS_MAX];
} Memory;

_Static_assert(sizeof(Memory) <= BOT_MEMORY_MAX, "the memory fits a Bot");

/* The picture is old, but it knows by how much. */
static int32_t present_tick(const Catcher *seen, const Bot *bot)
{
    return seen->ticks + bot_unseen_count(bot);
}

/* A novice goes by the colours as they are. Others also heed a blinking bar and the colour that a shifter shows. */
static bool looks_wanted(const Catcher *seen, const Bot *bot, const CatcherBall *ball)
{
    const CatcherBar *bar = &seen->bars[ball->flight.side];
    if (ball->extra_life)
        return true;
    if (bot->skill == SKILL_NOVICE)
        return ball->colour == bar->colour;
    bool changes_first = catcher_blinking(seen, ball->flight.side) && bar->change.tick < ball->flight.arrival_tick;
    return ball->next_colour == (changes_first ? bar->next_colour : bar->colour);
}

/* Its error in placing the ball, as the time that the ball takes to fall that far at the bar. */
static int32_t timing_error_ticks(Bot *bot, const CatcherFlight *flight)
{
    Fixed step = 2 * (flight->to.y - flight->from.y) / (flight->arrival_tick - flight->launch_tick);
    return fixed_round(fixed_div(bot_misjudge(bot, step * TICKS_PER_SECOND), step));
}

/* The slot of the next ball to land that it hasn't read or that has changed since, or -1. */
static int most_pressing(const Catcher *seen, const Bot *bot, const Memory *memory)
{
    int best = -1;
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        const CatcherBall *ball = &seen->balls[i];
        const Reading *reading = &memory->readings[i];
        if (!catcher_in_flight(ball) || ball->flight.arrival_tick <= present_tick(seen, bot))
            continue;
        bool known = reading->serial == ball->serial && reading->wanted == looks_wanted(seen, bot, ball);
        if (!known && (best < 0 || ball->flight.arrival_tick < seen->balls[best].flight.arrival_tick))
            best = i;
    }
    return best;
}

static void glance(const Catcher *seen, Bot *bot, Memory *memory)
{
    memory->glance_tick = bot->ticks + bot->senses.glance_ticks;
    int slot = most_pressing(seen, bot, memory);
    if (slot < 0)
        return;
    const CatcherBall *ball = &seen->balls[slot];
    memory->readings[slot] = (Reading){
        .serial = ball->serial,
        .landing_tick = ball->flight.arrival_tick + timing_error_ticks(bot, &ball->flight),
        .side = (uint8_t)ball->flight.side,
        .wanted = looks_wanted(seen, bot, ball),
    };
}

static Input move_hands(const Memory *memory, int32_t tick)
{
    int32_t nearest_ticks[CATCHER_SIDES] = {HOLD_TICKS, HOLD_TICKS};
    bool armed[CATCHER_SIDES] = {false, false};
    for (int i = 0; i < CATCHER_BALLS_MAX; i++) {
        const Reading *reading = &memory->readings[i];
        int32_t away_ticks = int_abs(reading->landing_tick - tick);
        if (reading->serial != 0 && away_ticks < nearest_ticks[reading->side]) {
            nearest_ticks[reading->side] = away_ticks;
            armed[reading->side] = reading->wanted;
        }
    }
    return (Input){.buttons = (uint16_t)((armed[0] ? CATCHER_LEFT : 0) | (armed[1] ? CATCHER_RIGHT : 0))};
}

Input catcher_bot(const void *seen, Bot *bot)
{
    Memory *memory = (Memory *)bot->memory.bytes;
    if (bot->ticks >= memory->glance_tick)
        glance(seen, bot, memory);
    return move_hands(memory, present_tick(seen, bot) + 1);
}
