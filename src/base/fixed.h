/* 16.16 fixed point, the only fractions that rules use: floats differ between compilers and machines. */
#pragma once

#include "base/common.h"

typedef int32_t Fixed;

enum { FIXED_ONE = 1 << 16 };

/* For constants only, which the compiler folds: FIXED(0.125). */
#define FIXED(constant) ((Fixed)((constant) * (double)FIXED_ONE + ((constant) < 0 ? -0.5 : 0.5)))

/* A place or a velocity in a game's field, in pixels. y grows downward. */
typedef struct {
    Fixed x, y;
} Point;

static inline Fixed fixed_from_int(int32_t whole)
{
    return whole * FIXED_ONE;
}

static inline int32_t fixed_floor(Fixed value)
{
    return value >> 16;
}

static inline int32_t fixed_round(Fixed value)
{
    return (int32_t)(((int64_t)value + FIXED_ONE / 2) >> 16);
}

static inline Fixed fixed_mul(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * b / FIXED_ONE);
}

static inline Fixed fixed_div(Fixed a, Fixed b)
{
    return (Fixed)((int64_t)a * FIXED_ONE / b);
}

/* value * numerator / denominator, with no overflow on the way. */
static inline Fixed fixed_scale(Fixed value, int32_t numerator, int32_t denominator)
{
    return (Fixed)((int64_t)value * numerator / denominator);
}

/* Moves `value` toward `target` by at most `step`, never past it. */
static inline Fixed fixed_approach(Fixed value, Fixed target, Fixed step)
{
    return value + int_clamp(target - value, -step, step);
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b)
{
    return (Point){a.x - b.x, a.y - b.y};
}

/* Whether two points are at most `distance` apart. */
static inline bool point_within(Point a, Point b, Fixed distance)
{
    int64_t dx = (int64_t)a.x - b.x;
    int64_t dy = (int64_t)a.y - b.y;
    return dx * dx + dy * dy <= (int64_t)distance * distance;
}

/* The square root; 0 for a negative value. */
Fixed fixed_sqrt(Fixed value);
