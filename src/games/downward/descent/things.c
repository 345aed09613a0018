#include "games/downward/descent/things.h"

#include "games/downward/descent/body.h"
#include "games/downward/descent/rows.h"

/* How far from a miner's middle, across, each thing is touched. What helps is wider than it looks, and what hurts
 * narrower. With a miner's height, each is deeper than the fastest tick's fall. */
enum {
    PRIZE_REACH = DESCENT_PX(28),
    STOMP_REACH = DESCENT_PX(32),
    HARM_REACH = DESCENT_PX(22),
    FRENZY_REACH_PERCENT = 140,
    FLAME_REACH = DESCENT_PX(3),
    HELPFUL_HALF_HEIGHT = DESCENT_PX(15),
    HARMFUL_HALF_HEIGHT = DESCENT_PX(10),
    WALKER_SINK = DESCENT_PX(5), /* below the middle of its cell */
};

Point descent_thing_at(const Descent *game, int32_t row, int lane, int32_t tick)
{
    const DescentRow *kept = descent_row(game, row);
    DescentSpan span = kept->spans[lane];
    bool walks = kept->cells[lane] == DESCENT_SLIME || kept->cells[lane] == DESCENT_BEETLE;
    Point at = {descent_middle(lane), descent_middle(row) + (walks ? WALKER_SINK : 0)};
    if (span.from == span.to)
        return at;
    uint32_t length = (uint32_t)fixed_from_int(span.to - span.from);
    uint32_t gone = (uint32_t)(fixed_from_int(lane - span.from) + game->drift) +
                    (uint32_t)game->physics.creature * (uint32_t)tick * (walks ? 1 : 2);
    at.x = descent_middle(span.to) - int_abs((int32_t)(gone % (2 * length)) - (int32_t)length);
    return at;
}

/* In a frenzy, a miner defeats any creature by a touch. */
static DescentMeeting meeting_with(const Descent *game, DescentCell cell, const DescentBody *body)
{
    if (!descent_is_creature(cell))
        return DESCENT_TAKES;
    if (game->aids.frenzied)
        return body->fall >= 0 && body->underfoot == DESCENT_EMPTY ? DESCENT_STOMPS : DESCENT_BUTTS;
    if (cell == DESCENT_URCHIN || cell == DESCENT_ROLLER || body->underfoot != DESCENT_EMPTY)
        return DESCENT_IS_HURT;
    if (cell == DESCENT_BEETLE && body->dive_ticks == 0)
        return body->fall >= 0 ? DESCENT_CLANGS : DESCENT_MEETS_NOTHING;
    return body->fall >= 0 ? DESCENT_STOMPS : DESCENT_BUTTS;
}

static bool is_touching(const Descent *game, const DescentBody *body, Point at, DescentMeeting meeting,
                        Fixed margin)
{
    bool hurts = meeting == DESCENT_IS_HURT;
    int32_t stomp_percent = game->aids.frenzied ? FRENZY_REACH_PERCENT : game->level.reach;
    Fixed helpful = meeting == DESCENT_TAKES ? PRIZE_REACH : STOMP_REACH * stomp_percent / 100;
    Fixed reach = hurts ? HARM_REACH + margin : helpful - margin / 2;
    Fixed depth = DESCENT_HEIGHT / 2 + (hurts ? HARMFUL_HALF_HEIGHT : HELPFUL_HALF_HEIGHT);
    return int_abs(at.x - body->at.x) < reach && int_abs(at.y - body->at.y + DESCENT_HEIGHT / 2) < depth;
}

int descent_find_touches(const Descent *game, const DescentBody *body, int32_t tick, Fixed margin,
                         DescentTouch touches[DESCENT_TOUCHES_MAX])
{
    int count = 0, own = fixed_floor(body->at.x);
    for (int32_t index = fixed_floor(body->at.y - DESCENT_HEIGHT); index <= fixed_floor(body->at.y); index++) {
        const DescentRow *row = descent_row(game, index);
        for (uint32_t left = row->things; left != 0 && count < DESCENT_TOUCHES_MAX; left &= left - 1) {
            int lane = __builtin_ctz(left);
            if (own + 1 < row->spans[lane].from || own - 1 > row->spans[lane].to)
                continue;
            DescentTouch touch = {index, lane, descent_thing_at(game, index, lane, tick),
                                  meeting_with(game, row->cells[lane], body)};
            if (touch.meeting != DESCENT_MEETS_NOTHING && is_touching(game, body, touch.at, touch.meeting, margin))
                touches[count++] = touch;
        }
    }
    return count;
}

int32_t descent_ticks_to_flame(const Descent *game, int32_t tick, bool offbeat)
{
    int32_t beat = game->physics.jet_ticks;
    return beat * 2 / 3 - (tick + (offbeat ? beat / 2 : 0)) % beat;
}

bool descent_is_in_flames(const Descent *game, const DescentBody *body, int32_t tick, Fixed margin)
{
    const DescentRow *row = descent_row(game, descent_chest_row(body));
    for (int offbeat = 0; offbeat <= 1; offbeat++) {
        if (row->flames[offbeat] != 0 &&
            (row->flames[offbeat] & descent_lanes_near(body->at.x, FLAME_REACH + margin)) != 0 &&
            descent_ticks_to_flame(game, tick, offbeat) <= 0)
            return true;
    }
    return false;
}
