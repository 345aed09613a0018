/* Floating-point geometry and easing for views and layout. Rules never use it. */
#pragma once

#include <math.h>

#include "base/angle.h"

#define TURN 6.2831853F /* in radians */

typedef struct {
    float x, y;
} Vec;

typedef struct {
    float x, y, w, h;
} Rect;

static inline float lesser(float a, float b)
{
    return a < b ? a : b;
}

static inline float greater(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp(float value, float low, float high)
{
    return greater(low, lesser(value, high));
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* How far `value` has come from `from` toward `to`, held to 0..1. */
static inline float ramp(float value, float from, float to)
{
    return clamp((value - from) / (to - from), 0, 1);
}

static inline float ease_out(float share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/* Overshoots a little before it settles. Never quite 0, so that it can be used as a scale. */
static inline float ease_pop(float share)
{
    float left = share - 1;
    return greater(0.001F, 1 + left * left * (2.9F * left + 1.9F));
}

/* A sine wave from -1 to 1 that repeats at every whole number. */
static inline float wave(float turns)
{
    return sinf((turns - floorf(turns)) * TURN);
}

/* A fixed, patternless number from 0 to 1 for each pair of whole numbers, for scenery that keeps no state. */
static inline float noise(int32_t a, int32_t b)
{
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x85EBCA77U + 0x68E31DA4U;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (float)((bits ^ bits >> 15) >> 8) / (1 << 24);
}

static inline float from_fixed(Fixed value)
{
    return (float)value / FIXED_ONE;
}

/* From -TURN / 2 to TURN / 2. Like an Angle, 0 is up and positive is clockwise. */
static inline float from_angle(Angle angle)
{
    return (float)angle_turn(ANGLE_UP, angle) * (TURN / 4294967296.0F);
}

static inline Vec from_point(Point point)
{
    return (Vec){from_fixed(point.x), from_fixed(point.y)};
}

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec vec, float factor)
{
    return (Vec){vec.x * factor, vec.y * factor};
}

static inline Vec vec_move(Vec vec, float x, float y)
{
    return (Vec){vec.x + x, vec.y + y};
}

static inline Vec vec_mix(Vec from, Vec to, float share)
{
    return (Vec){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

static inline float vec_length(Vec vec)
{
    return sqrtf(vec.x * vec.x + vec.y * vec.y);
}

static inline float vec_angle(Vec vec)
{
    return atan2f(vec.x, -vec.y);
}

/* The point `length` from `origin` in a direction. */
static inline Vec vec_toward(Vec origin, float angle, float length)
{
    return (Vec){origin.x + sinf(angle) * length, origin.y - cosf(angle) * length};
}

static inline float rect_right(Rect rect)
{
    return rect.x + rect.w;
}

static inline float rect_bottom(Rect rect)
{
    return rect.y + rect.h;
}

/* The point at those shares of the width and the height. */
static inline Vec rect_at(Rect rect, float across, float down)
{
    return (Vec){rect.x + rect.w * across, rect.y + rect.h * down};
}

static inline Vec rect_centre(Rect rect)
{
    return rect_at(rect, 0.5F, 0.5F);
}

static inline Rect rect_around(Vec centre, float w, float h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_inset(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_move(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

static inline bool rect_contains(Rect rect, Vec point)
{
    return point.x >= rect.x && point.x < rect_right(rect) && point.y >= rect.y && point.y < rect_bottom(rect);
}

static inline bool rect_overlaps(Rect a, Rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) && b.y < rect_bottom(a);
}

static inline Rect rect_shared(Rect a, Rect b)
{
    float x = greater(a.x, b.x), y = greater(a.y, b.y);
    return (Rect){x, y, greater(0, lesser(rect_right(a), rect_right(b)) - x),
                  greater(0, lesser(rect_bottom(a), rect_bottom(b)) - y)};
}

/* Layout is done by cutting: each of these takes a strip off one side of `rest`, then a gap, and returns the strip.
 */
static inline Rect cut_top(Rect *rest, float size, float gap)
{
    Rect strip = {rest->x, rest->y, rest->w, size};
    rest->y += size + gap;
    rest->h -= size + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rest, float size, float gap)
{
    rest->h -= size + gap;
    return (Rect){rest->x, rect_bottom(*rest) + gap, rest->w, size};
}

static inline Rect cut_left(Rect *rest, float size, float gap)
{
    Rect strip = {rest->x, rest->y, size, rest->h};
    rest->x += size + gap;
    rest->w -= size + gap;
    return strip;
}

static inline Rect cut_right(Rect *rest, float size, float gap)
{
    rest->w -= size + gap;
    return (Rect){rect_right(*rest) + gap, rest->y, size, rest->h};
}

/* One of `count` equal columns with gaps between them. */
static inline Rect rect_column(Rect rect, int index, int count, float gap)
{
    float step = (rect.w + gap) / (float)count;
    return (Rect){rect.x + step * (float)index, rect.y, step - gap, rect.h};
}

static inline Rect rect_row(Rect rect, int index, int count, float gap)
{
    float step = (rect.h + gap) / (float)count;
    return (Rect){rect.x, rect.y + step * (float)index, rect.w, step - gap};
}
