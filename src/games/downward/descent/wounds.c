#include "games/downward/descent/wounds.h"

#include "base/angle.h"
#include "games/downward/descent/refuge.h"
#include "games/downward/descent/scoring.h"

enum {
    CARRY_TICKS_LEAST = 30,
    CARRY_TICKS_MOST = 10 * TICKS_PER_SECOND,
    CARRY_EASE_TICKS = 8,
    CARRY_SPEED_LEAST = DESCENT_PX(2),
    LEFT_BEHIND = DESCENT_PX(80), /* a partner so far ahead has pulled the ceiling down */
    JOIN_REACH = DESCENT_PX(70),
    POP_REACH = DESCENT_PX(46),
    POP_DELAY_TICKS = 60,
    FLOAT_SWAY = DESCENT_PX(160),
    FLOAT_SWAY_TICKS = 420,
    FLOAT_SPEED = DESCENT_PX(2),
    SETTLING_TICKS_LEAST = 45, /* of grace after being set down, whatever the level's */
};

static int32_t grace_ticks(const Descent *game)
{
    return ticks_from_seconds(game->level.grace);
}

static void meet_fate(Descent *game, int index, DescentFate fate, DescentEvent event, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    miner->fate = fate;
    miner->fate_tick = game->ticks;
    miner->body = (DescentBody){.at = miner->body.at, .held = DESCENT_DIVE}; /* a dive will take a new press */
    events_add(events, (Event){event, miner->body.at, 0, index});
}

static void take_heart(Descent *game, int index, DescentHarm by, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    miner->safe_tick = game->ticks + grace_ticks(game);
    if (aids_block_wound(&game->aids))
        return;
    miner->hearts--;
    miner->hurt_tick = game->ticks;
    game->hits++;
    game->last_harm = by;
    descent_drop_chain(game, index, events);
    events_add(events, (Event){DESCENT_EVENT_HURT, miner->body.at, by, index});
    if (miner->hearts == 0)
        meet_fate(game, index, DESCENT_OUT, DESCENT_EVENT_OUT, events);
}

bool descent_hurt(Descent *game, int index, DescentHarm by, Events *events)
{
    const DescentMiner *miner = &game->miners[index];
    if (miner->fate != DESCENT_ACTIVE || game->ticks < miner->safe_tick)
        return false;
    take_heart(game, index, by, events);
    return true;
}

static void carry(Descent *game, int index, Point refuge, Events *events)
{
    descent_bank_chain(game, index, events);
    game->miners[index].refuge = refuge;
    meet_fate(game, index, DESCENT_CARRIED, DESCENT_EVENT_CARRIED, events);
}

/* For harm that ends in a carry. The grace of being set down doesn't cover it, or it could go round for ever. */
static void hurt_unless_just_hurt(Descent *game, int index, DescentHarm by, Events *events)
{
    if (game->ticks - game->miners[index].hurt_tick >= grace_ticks(game))
        take_heart(game, index, by, events);
}

/* One who has just joined its partner in mid-air had no choice of place, and so keeps that grace. */
void descent_swallow(Descent *game, int index, DescentHarm by, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    if (descent_partner(game, index) != NULL)
        descent_hurt(game, index, by, events);
    else
        hurt_unless_just_hurt(game, index, by, events);
    if (miner->fate == DESCENT_ACTIVE)
        carry(game, index, descent_refuge_behind(game, miner), events);
}

void descent_crush(Descent *game, int index, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    const DescentMiner *partner = descent_partner(game, index);
    if (partner == NULL || partner->body.at.y - miner->body.at.y < LEFT_BEHIND)
        hurt_unless_just_hurt(game, index, DESCENT_BY_CEILING, events);
    if (miner->fate == DESCENT_ACTIVE)
        carry(game, index, descent_refuge_ahead(game, miner->body.at), events);
}

static Fixed ease(Fixed from, Fixed to)
{
    return fixed_approach(from, to, int_max(int_abs(to - from) / CARRY_EASE_TICKS, CARRY_SPEED_LEAST));
}

static void set_down(Descent *game, int index, Point at, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    miner->body.at = at;
    miner->left_row = fixed_floor(at.y);
    miner->safe_tick = game->ticks + int_max(grace_ticks(game), SETTLING_TICKS_LEAST);
    meet_fate(game, index, DESCENT_ACTIVE, DESCENT_EVENT_SET_DOWN, events);
}

static void move_carried(Descent *game, int index, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    const DescentMiner *partner = descent_partner(game, index);
    Point *at = &miner->body.at;
    bool is_due = game->ticks - miner->fate_tick >= CARRY_TICKS_LEAST;
    if (partner != NULL) {
        /* It rides along until the partner lands or bounces. */
        miner->refuge = partner->body.at;
        *at = (Point){ease(at->x, miner->refuge.x), ease(at->y, miner->refuge.y) + partner->body.fall / 2};
        if (is_due && partner->body.fall <= 0 && point_within(*at, miner->refuge, JOIN_REACH)) {
            set_down(game, index, miner->refuge, events);
            miner->body.fall = partner->body.fall;
        }
        return;
    }
    *at = (Point){ease(at->x, miner->refuge.x), ease(at->y, miner->refuge.y)};
    if (!is_due || !point_within(*at, miner->refuge, 0))
        return;
    if (descent_is_refuge(game, *at)) {
        set_down(game, index, *at, events);
        return;
    }
    miner->refuge = descent_refuge_ahead(game, *at);
    /* A boss's rows may come round for ever with no refuge in them. */
    if (game->ticks - miner->fate_tick > CARRY_TICKS_MOST) {
        miner->fate_tick = game->ticks;
        take_heart(game, index, DESCENT_BY_CEILING, events);
    }
}

/* It keeps level with its partner, and sways across the shaft. Rescues end with the time, so that every run does.
 */
static void move_out(Descent *game, int index, Events *events)
{
    DescentMiner *miner = &game->miners[index];
    const DescentBody *other = &game->miners[1 - index].body;
    Point *at = &miner->body.at;
    Angle swing = angle_share(game->ticks % FLOAT_SWAY_TICKS, FLOAT_SWAY_TICKS);
    at->x = fixed_approach(at->x, descent_middle(DESCENT_LANES / 2) + fixed_mul(FLOAT_SWAY, angle_sin(swing)),
                           FLOAT_SPEED);
    at->y = ease(at->y, other->at.y + DESCENT_HEIGHT / 2) + other->fall / 2;
    if (descent_partner(game, index) == NULL || descent_ticks_left(game) < 0 ||
        game->ticks - miner->fate_tick < POP_DELAY_TICKS || !point_within(*at, other->at, POP_REACH))
        return;
    miner->hearts = 1;
    miner->refuge = other->at;
    meet_fate(game, index, DESCENT_CARRIED, DESCENT_EVENT_RESCUED, events);
    miner->fate_tick -= CARRY_TICKS_LEAST;
}

void descent_move_bubble(Descent *game, int index, Events *events)
{
    if (game->miners[index].fate == DESCENT_CARRIED)
        move_carried(game, index, events);
    else if (game->miner_count > 1)
        move_out(game, index, events);
}
