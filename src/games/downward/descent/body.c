#include "games/downward/descent/body.h"

#include "games/downward/descent/rows.h"

enum {
    DIVE_TICKS_LEAST = 14, /* so that a tap or a flick is a whole dive */
    SINKING_DIVE_TIMES = 3,
    BRAKING_TIMES = 4, /* of gravity, for a fall that is too fast for water, or whose dive is over */
    /* Percentages. */
    DIVING_WALK = 60,
    SWIMMING_WALK = 80,
    SKATING_WALK = 125,
    DIVE_BOUNCE = 115,
};

static Fixed cells_a_tick(Fixed pixels_a_second)
{
    return per_tick(pixels_a_second) / DESCENT_CELL_PIXELS;
}

DescentPhysics descent_physics(const DownwardLevel *level)
{
    return (DescentPhysics){
        .walk = cells_a_tick(level->walk_speed),
        .gravity = per_tick(cells_a_tick(level->gravity)),
        .drop = cells_a_tick(level->drop_speed),
        .dive = cells_a_tick(level->dive_speed),
        .stomp = cells_a_tick(level->stomp_speed),
        .spring = cells_a_tick(level->bounce_speed),
        .sink = cells_a_tick(level->sink_speed),
        .lift = cells_a_tick(level->lift_speed),
        .ice_grip = per_tick(cells_a_tick(level->ice_grip)),
        .belt = fixed_mul(cells_a_tick(level->walk_speed), level->belt_drift),
        .creature = cells_a_tick(level->creature_speed),
        .rise = cells_a_tick(level->rise),
        .wind = cells_a_tick(level->wind),
        .jet_ticks = ticks_from_seconds(level->jet_time),
    };
}

void descent_bounce(DescentBody *body, Fixed speed)
{
    body->fall = -speed;
    body->dive_ticks = 0;
    body->underfoot = DESCENT_EMPTY;
}

void descent_bounce_off(const Descent *game, DescentBody *body)
{
    descent_bounce(body, body->dive_ticks > 0 ? game->physics.stomp * DIVE_BOUNCE / 100 : game->physics.stomp);
}

/* With both ways held, the later press wins. Each dive takes a press of its own, and lasts while that is held. */
static void press(DescentBody *body, int32_t buttons, int32_t ticks)
{
    const int32_t both = DESCENT_LEFT | DESCENT_RIGHT;
    int32_t fresh = buttons & ~body->held, deciding = (buttons & both) == both ? fresh & both : buttons & both;
    body->held = buttons;
    if (deciding == DESCENT_LEFT || deciding == DESCENT_RIGHT)
        body->steer = deciding == DESCENT_LEFT ? -1 : 1;
    else if ((buttons & both) == 0)
        body->steer = 0;

    bool goes_on = body->dive_ticks > 0 && ((buttons & DESCENT_DIVE) != 0 || body->dive_ticks < DIVE_TICKS_LEAST);
    body->dive_ticks = goes_on || (fresh & DESCENT_DIVE) != 0 ? body->dive_ticks + ticks : 0;
}

static Fixed next_run(const DescentPhysics *physics, const DescentBody *body, bool swims, int32_t ticks)
{
    Fixed run = body->steer * physics->walk;
    if (body->underfoot == DESCENT_EMPTY)
        run += descent_wind_way(body->at.y) * physics->wind;
    switch (body->underfoot) {
    case DESCENT_ICE: return fixed_approach(body->run, run * SKATING_WALK / 100, physics->ice_grip * ticks);
    case DESCENT_BELT_LEFT: return run - physics->belt;
    case DESCENT_BELT_RIGHT: return run + physics->belt;
    default: return body->dive_ticks > 0 ? run * DIVING_WALK / 100 : swims ? run * SWIMMING_WALK / 100 : run;
    }
}

static Fixed next_fall(const DescentPhysics *physics, const DescentBody *body, const DescentRow *around,
                       int32_t ticks)
{
    Fixed pull = physics->gravity * ticks;
    if (body->dive_ticks > 0)
        return around->flooded ? physics->sink * SINKING_DIVE_TIMES : physics->dive;
    if (descent_has_lane(around->lift, fixed_floor(body->at.x)))
        return fixed_approach(body->fall, -physics->lift, 2 * pull);
    Fixed most = around->flooded ? physics->sink : physics->drop;
    return fixed_approach(body->fall, most, body->fall > most ? BRAKING_TIMES * pull : pull);
}

/* A step is under a cell long, so only one new lane can be in its way. */
static void move_across(const Descent *game, DescentBody *body, Fixed step)
{
    Fixed x = int_clamp(body->at.x + int_clamp(step, 1 - FIXED_ONE, FIXED_ONE - 1), DESCENT_HALF_WIDTH,
                        fixed_from_int(DESCENT_LANES) - DESCENT_HALF_WIDTH);
    uint32_t entered =
        descent_lanes_near(x, DESCENT_HALF_WIDTH) & ~descent_lanes_near(body->at.x, DESCENT_HALF_WIDTH);
    uint32_t solid = descent_row(game, fixed_floor(body->at.y - 1))->solid |
                     descent_row(game, fixed_floor(body->at.y - DESCENT_HEIGHT))->solid;
    if ((entered & solid) != 0) {
        x = step < 0 ? fixed_from_int(fixed_floor(body->at.x - DESCENT_HALF_WIDTH)) + DESCENT_HALF_WIDTH
                     : fixed_from_int(fixed_floor(body->at.x + DESCENT_HALF_WIDTH - 1) + 1) - DESCENT_HALF_WIDTH;
    }
    if (x == body->at.x)
        body->run = 0;
    body->at.x = x;
}

/* A block overhead stops it but takes none of its speed, so a bounce under a ledge still leaves time to steer. */
static void move_up(const Descent *game, DescentBody *body, Fixed step)
{
    uint32_t lanes = descent_lanes_near(body->at.x, DESCENT_HALF_WIDTH);
    Fixed head = body->at.y - DESCENT_HEIGHT;
    body->at.y += step;
    for (int32_t row = fixed_floor(head) - 1; row >= fixed_floor(head + step); row--) {
        if ((descent_row(game, row)->solid & lanes) != 0) {
            body->at.y = fixed_from_int(row + 1) + DESCENT_HEIGHT;
            return;
        }
    }
}

/* What holds a body whose feet reach a row, if anything does. Every doubt is settled in the player's favour: of two
 * cells it stands on the harmless one, and it slips past a corner that would hurt it or stop its dive. */
static DescentCell holder(const DescentRow *row, DescentBody *body)
{
    uint32_t stopping = body->dive_ticks > 0 ? row->solid & ~row->brittle : row->solid;
    uint32_t lanes = descent_lanes_near(body->at.x, DESCENT_HALF_WIDTH) & stopping;
    if (lanes == 0)
        return DESCENT_EMPTY;
    int own = fixed_floor(body->at.x), other = descent_has_lane(lanes, own + 1) ? own + 1 : own - 1;
    DescentCell beside = lanes != 1U << own ? (DescentCell)row->cells[other] : DESCENT_EMPTY;
    bool beside_is_safe = beside != DESCENT_EMPTY && !descent_hurts_to_land_on(beside);
    if (descent_has_lane(lanes, own))
        return descent_hurts_to_land_on(row->cells[own]) && beside_is_safe ? beside : (DescentCell)row->cells[own];
    if (beside_is_safe && body->dive_ticks == 0)
        return beside;
    body->at.x = int_clamp(body->at.x, fixed_from_int(own) + DESCENT_HALF_WIDTH,
                           fixed_from_int(own + 1) - DESCENT_HALF_WIDTH);
    return DESCENT_EMPTY;
}

/* Every row between the old height and the new is tried, so no speed can carry a body through one. */
static DescentFooting move_down(const Descent *game, DescentBody *body, Fixed step)
{
    DescentFooting footing = {DESCENT_EMPTY};
    int32_t first = fixed_floor(body->at.y + FIXED_ONE - 1);
    body->at.y += step;
    for (int32_t index = first; fixed_from_int(index) < body->at.y; index++) {
        const DescentRow *row = descent_row(game, index);
        footing.ground = holder(row, body);
        uint16_t lanes = (uint16_t)descent_lanes_near(body->at.x, DESCENT_HALF_WIDTH);
        if (footing.ground != DESCENT_EMPTY) {
            footing.row = index;
            footing.lanes = lanes;
            body->at.y = fixed_from_int(index);
            body->fall = 0;
            body->dive_ticks = 0;
            break;
        }
        if ((row->brittle & lanes) != 0) {
            footing.smashed_row = index;
            footing.smashed = row->brittle & lanes;
        }
    }
    return footing;
}

DescentFooting descent_move_body(const Descent *game, DescentBody *body, int32_t buttons, int32_t ticks)
{
    const DescentRow *around = descent_row(game, descent_chest_row(body));
    press(body, buttons, ticks);
    body->run = next_run(&game->physics, body, around->flooded, ticks);
    if (body->run != 0)
        move_across(game, body, body->run * ticks);

    /* The sum of the ticks' falls, if they change evenly. */
    Fixed before = body->fall;
    body->fall = next_fall(&game->physics, body, around, ticks);
    Fixed step = (before * (ticks - 1) + body->fall * (ticks + 1)) / 2;
    DescentFooting footing = {DESCENT_EMPTY};
    if (step < 0)
        move_up(game, body, step);
    else
        footing = move_down(game, body, step);
    body->underfoot = footing.ground;
    if (footing.ground == DESCENT_SPRING)
        descent_bounce(body, game->physics.spring);
    return footing;
}
