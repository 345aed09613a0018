#include "games/downward/descent/miners.h"

#include "games/downward/descent/blocks.h"
#include "games/downward/descent/ceiling.h"
#include "games/downward/descent/fight.h"
#include "games/downward/descent/rows.h"
#include "games/downward/descent/scoring.h"
#include "games/downward/descent/things.h"
#include "games/downward/descent/wounds.h"

enum { STEP_TICKS = 9, TRAIL_TICKS = 2, HELMET_REACH = DESCENT_PX(24), HELMET_HEIGHT = DESCENT_PX(46) };

void descent_start_miners(Descent *game, int count)
{
    game->miner_count = count;
    for (int i = 0; i < count; i++) {
        /* Where two share one input, the first has the arrows, which are on the right. */
        int from_right = game->shares_input ? i : count - 1 - i;
        Point at = {descent_middle(DESCENT_LANES / 2 + count - 1 - 2 * from_right),
                    fixed_from_int(DESCENT_LEDGE_ROW)};
        game->miners[i] = (DescentMiner){
            .body = {.at = at, .underfoot = DESCENT_GROUND},
            .hearts = game->level.hearts,
            .facing = i == 0 ? 1 : -1,
            .last_footing = at,
            .left_row = DESCENT_LEDGE_ROW,
            .landed_tick = TICK_NEVER,
            .bounced_tick = TICK_NEVER,
            .hurt_tick = TICK_NEVER,
        };
    }
}

static void bounce(Descent *game, DescentMiner *miner)
{
    descent_bounce_off(game, &miner->body);
    miner->bounced_tick = game->ticks;
}

/* It is thrown up a little, which gives it time to steer away. */
static void wound(Descent *game, int index, DescentHarm by, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    if (descent_hurt(game, index, by, events) && miner->fate == DESCENT_ACTIVE)
        descent_bounce(&miner->body, game->physics.stomp * 3 / 4);
}

static void meet_ground(Descent *game, int index, DescentFooting footing, bool has_landed, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    if (has_landed) {
        miner->landed_tick = game->ticks;
        events_add(events, (Event){DESCENT_EVENT_LANDED, miner->body.at, footing.ground, index});
    } else if (miner->body.steer != 0 && game->ticks % STEP_TICKS == 0) {
        events_add(events, (Event){DESCENT_EVENT_STEPPED, miner->body.at, 0, index});
    }
    if (descent_is_firm(footing.ground)) {
        game->longest_drop = int_max(game->longest_drop, footing.row - miner->left_row);
        miner->left_row = footing.row;
        descent_bank_chain(game, index, events);
    }
    switch (footing.ground) {
    case DESCENT_GROUND: miner->last_footing = miner->body.at; break;
    case DESCENT_SPIKES: wound(game, index, DESCENT_BY_SPIKES, events); break;
    case DESCENT_LAVA: descent_swallow(game, index, DESCENT_BY_FIRE, events); break;
    case DESCENT_PIT: descent_swallow(game, index, DESCENT_BY_PIT, events); break;
    case DESCENT_FLOOR:
        if (game->miners[1 - index].fate != DESCENT_ARRIVED)
            descent_pay_arrival(game, index, events);
        miner->fate = DESCENT_ARRIVED;
        miner->fate_tick = game->ticks;
        events_add(events, (Event){DESCENT_EVENT_ARRIVED, miner->body.at, 0, index});
        break;
    default: break;
    }
}

static void take(Descent *game, int index, DescentCell prize, Point at, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    events_add(events, (Event){prize == DESCENT_GEM ? DESCENT_EVENT_GEM : DESCENT_EVENT_HEALED, at, 0, index});
    if (prize == DESCENT_GEM)
        descent_earn(game, index, DESCENT_PART_GEMS, at, events);
    else
        miner->hearts = int_min(miner->hearts + 1, game->level.hearts);
}

void descent_draw_prizes_in(Descent *game, int index, Fixed reach, Events *events)
{
    Point middle = point_add(game->miners[index].body.at, (Point){0, -DESCENT_HEIGHT / 2});
    for (int32_t row = fixed_floor(middle.y - reach); row <= fixed_floor(middle.y + reach); row++) {
        for (uint32_t left = descent_row(game, row)->things; left != 0; left &= left - 1) {
            int lane = __builtin_ctz(left);
            DescentCell cell = descent_cell(game, row, lane);
            if (descent_is_creature(cell) || !point_within(descent_centre(row, lane), middle, reach))
                continue;
            descent_put(game, row, lane, DESCENT_EMPTY);
            events_add(events, (Event){DESCENT_EVENT_DRAWN, descent_centre(row, lane), cell, index});
            take(game, index, cell, descent_centre(row, lane), events);
        }
    }
}

static void quake(Descent *game, int index, Events *events)
{
    Point at = game->miners[index].body.at;
    game->blaster = index;
    events_add(events, (Event){DESCENT_EVENT_QUAKE, at, game->level.quake, index});
    descent_break_around(game, at, DESCENT_PX(game->level.quake), events);
}

/* A creature that hurts a miner bursts, so none is ever passed through. */
static void meet_things(Descent *game, int index, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    DescentTouch touches[DESCENT_TOUCHES_MAX];
    int count = descent_find_touches(game, &miner->body, game->ticks, 0, touches);
    bool bounces = false, is_hurt = false;
    for (const DescentTouch *touch = touches; touch < touches + count; touch++) {
        DescentCell cell = descent_cell(game, touch->row, touch->lane);
        bounces = bounces || touch->meeting == DESCENT_STOMPS || touch->meeting == DESCENT_CLANGS;
        if (touch->meeting == DESCENT_CLANGS) {
            events_add(events, (Event){DESCENT_EVENT_CLANGED, touch->at, cell, index});
            continue;
        }
        descent_put(game, touch->row, touch->lane, DESCENT_EMPTY);
        if (touch->meeting == DESCENT_TAKES) {
            take(game, index, cell, touch->at, events);
        } else if (touch->meeting == DESCENT_IS_HURT) {
            is_hurt = true;
            events_add(events, (Event){DESCENT_EVENT_BURST, touch->at, cell, index});
        } else {
            descent_earn(game, index, DESCENT_PART_STOMPS, touch->at, events);
            events_add(events, (Event){DESCENT_EVENT_STOMPED, touch->at, cell, index});
        }
    }
    if (game->level.magnet > 0)
        descent_draw_prizes_in(game, index, DESCENT_PX(game->level.magnet), events);
    if (bounces && game->level.quake > 0 && miner->body.dive_ticks > 0)
        quake(game, index, events);
    if (bounces)
        bounce(game, miner);
    if (is_hurt)
        wound(game, index, DESCENT_BY_CREATURE, events);
    if (descent_is_in_flames(game, &miner->body, game->ticks, 0))
        wound(game, index, DESCENT_BY_FIRE, events);
}

static void meet_boss(Descent *game, int index, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    DescentMeeting meeting = descent_meet_boss(game, &miner->body, 0, 0);
    if (meeting == DESCENT_IS_HURT) {
        wound(game, index, DESCENT_BY_BOSS, events);
    } else if (meeting != DESCENT_MEETS_NOTHING) {
        bounce(game, miner);
        if (meeting == DESCENT_STOMPS)
            descent_hit_boss(game, index, events);
        else
            events_add(events, (Event){DESCENT_EVENT_CLANGED, miner->body.at, game->fight.kind, index});
    }
}

static void meet_helmet(Descent *game, int index, Fixed from_y, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    const DescentMiner *partner = descent_partner(game, index);
    if (partner == NULL || miner->body.fall <= int_max(partner->body.fall, 0) ||
        int_abs(miner->body.at.x - partner->body.at.x) >= HELMET_REACH)
        return;
    Fixed helmet = partner->body.at.y - HELMET_HEIGHT;
    if (from_y + int_min(partner->body.fall, 0) <= helmet && miner->body.at.y > helmet) {
        bounce(game, miner);
        events_add(events, (Event){DESCENT_EVENT_CLANGED, miner->body.at, DESCENT_EMPTY, index});
    }
}

static bool swims(const Descent *game, const DescentBody *body)
{
    return descent_row(game, descent_chest_row(body))->flooded;
}

void descent_move_miner(Descent *game, int index, int32_t buttons, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    DescentBody *body = &miner->body, before = *body;
    DescentFooting footing = descent_move_body(game, body, buttons, 1);
    if (body->steer != 0)
        miner->facing = body->steer;
    if (body->dive_ticks == 1)
        events_add(events, (Event){DESCENT_EVENT_DIVED, body->at, 0, index});
    if (miner->in_chain && game->ticks % TRAIL_TICKS == 0)
        events_add(events, (Event){DESCENT_EVENT_FLEW, before.at, 0, index});
    if (swims(game, body) != swims(game, &before))
        events_add(events, (Event){DESCENT_EVENT_SPLASHED, body->at, 0, index});

    /* On the tick that it lands it is still coming down on whatever is there. */
    bool has_landed = before.underfoot == DESCENT_EMPTY;
    if (has_landed)
        body->underfoot = DESCENT_EMPTY;
    descent_tread(game, index, footing, events);
    meet_things(game, index, events);
    if (miner->fate == DESCENT_ACTIVE)
        meet_boss(game, index, events);
    meet_helmet(game, index, before.at.y, events);
    bool is_thrown = body->fall < 0 && footing.ground != DESCENT_SPRING;
    if (miner->fate == DESCENT_ACTIVE && footing.ground != DESCENT_EMPTY && !is_thrown) {
        body->underfoot = footing.ground == DESCENT_SPRING ? DESCENT_EMPTY : footing.ground;
        meet_ground(game, index, footing, has_landed, events);
    }
    if (miner->fate == DESCENT_ACTIVE && body->at.y - DESCENT_HEIGHT < descent_ceiling_at(game, body->at.x))
        descent_crush(game, index, events);
}
