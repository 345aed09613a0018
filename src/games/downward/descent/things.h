/* Gems, creatures and flames: where they are at a tick, and what comes of touching them. Nothing here changes the
 * state, so the bot looks ahead with it. */
#pragma once

#include "games/downward/descent/descent.h"

enum { DESCENT_TOUCHES_MAX = 8, DESCENT_JET_TELL_TICKS = 32 };

typedef struct {
    int32_t row;
    int lane;
    Point at;
    DescentMeeting meeting;
} DescentTouch;

/* The middle of the gem or creature of a cell. */
Point descent_thing_at(const Descent *game, int32_t row, int lane, int32_t tick);

/* Lists what a body touches, and returns how many. What hurts is taken to be `margin` wider, and what doesn't half
 * of that narrower: the rules give none. */
int descent_find_touches(const Descent *game, const DescentBody *body, int32_t tick, Fixed margin,
                         DescentTouch touches[DESCENT_TOUCHES_MAX]);

/* How long until the jets on or off the beat light. It is 0 as they do, and negative while they burn. */
int32_t descent_ticks_to_flame(const Descent *game, int32_t tick, bool offbeat);

bool descent_is_in_flames(const Descent *game, const DescentBody *body, int32_t tick, Fixed margin);
