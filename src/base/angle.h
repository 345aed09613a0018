/* Integer angles. A whole turn is 2^32, so sums wrap by themselves. 0 points up and angles grow clockwise. */
#pragma once

#include "base/fixed.h"

typedef uint32_t Angle;

#define ANGLE_UP ((Angle)0)
#define ANGLE_QUARTER ((Angle)1 << 30)
#define ANGLE_HALF ((Angle)1 << 31)

/* An input record names one of this many directions. */
enum { ANGLE_STEPS = 1024 };

static inline Angle angle_from_degrees(Fixed degrees)
{
    return (Angle)((int64_t)degrees * FIXED_ONE / 360);
}

static inline Angle angle_from_step(int32_t step)
{
    return (Angle)step << 22;
}

/* The nearest of the ANGLE_STEPS directions. */
static inline int32_t angle_to_step(Angle angle)
{
    return (int32_t)((angle + (1U << 21)) >> 22);
}

/* The turn from one angle to another the shorter way round: positive is clockwise. */
static inline int32_t angle_turn(Angle from, Angle to)
{
    return (int32_t)(to - from);
}

/* How far apart two angles are, from 0 to ANGLE_HALF. */
static inline Angle angle_between(Angle a, Angle b)
{
    return angle_turn(a, b) < 0 ? a - b : b - a;
}

/* Turns toward `target` the shorter way round by at most `step`, never past it. */
Angle angle_approach(Angle angle, Angle target, Angle step);

/* `part` of `whole` equal parts of a turn. */
static inline Angle angle_share(int32_t part, int32_t whole)
{
    return (Angle)part * (UINT32_MAX / (uint32_t)whole);
}

Fixed angle_sin(Angle angle);
Fixed angle_cos(Angle angle);

/* The point `length` away from the origin in the angle's direction. */
Point angle_point(Angle angle, Fixed length);

/* The direction of a point from the origin; up for the origin itself. */
Angle angle_of(Point point);
