/* How a miner's body walks, falls, dives and is stopped by blocks. It changes nothing but the body, so the bot
 * imagines its moves with the same code. */
#pragma once

#include "games/downward/descent/descent.h"

/* What a body's feet met in a move. */
typedef struct {
    DescentCell ground; /* that it stands on or has sprung from; DESCENT_EMPTY for none */
    int32_t row;
    uint16_t lanes; /* of that row that are under it */
    int32_t smashed_row;
    uint16_t smashed; /* the lanes of brittle blocks that a dive has entered */
} DescentFooting;

DescentPhysics descent_physics(const DownwardLevel *level);

/* Moves it on by `ticks`. The rules take one at a time. */
DescentFooting descent_move_body(const Descent *game, DescentBody *body, int32_t buttons, int32_t ticks);

/* Throws it up, which ends a dive. */
void descent_bounce(DescentBody *body, Fixed speed);

/* The bounce off a creature, which is higher after a dive. */
void descent_bounce_off(const Descent *game, DescentBody *body);

/* The lanes within `reach` of `x`, a bit each. */
static inline uint32_t descent_lanes_near(Fixed x, Fixed reach)
{
    int first = fixed_floor(int_max(x - reach, 0)), last = int_min(fixed_floor(x + reach - 1), DESCENT_LANES - 1);
    return (2U << last) - (1U << first);
}

static inline int32_t descent_chest_row(const DescentBody *body)
{
    return fixed_floor(body->at.y - DESCENT_HEIGHT / 2);
}
