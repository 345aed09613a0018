/* What the parts of a stage's picture share. They draw in the shaft's pixels, from its very top. */
#pragma once

#include "games/downward/descent/descent.h"
#include "games/downward/view.h"

#define DESCENT_GEM_PINK RGB(0xFF6FB5)
#define DESCENT_FIRE RGB(0xFF8A30)

typedef enum { DESCENT_ROOTS = 1, DESCENT_CRYSTAL, DESCENT_FORGE } DescentWorld;

static const float CELL = DESCENT_CELL_PIXELS;

/* A stage that names no world is in the first. */
static inline DescentWorld descent_world(int number)
{
    return number == DESCENT_CRYSTAL || number == DESCENT_FORGE ? (DescentWorld)number : DESCENT_ROOTS;
}

static inline float descent_pixels(Fixed cells)
{
    return from_fixed(cells) * CELL;
}

static inline Vec descent_vec(Point cells)
{
    return vec_scale(from_point(cells), CELL);
}

static inline Vec descent_place(const Scene *scene, Point before, Point now)
{
    return vec_scale(scene_place(scene, before, now), CELL);
}

/* The top of the field. */
static inline float descent_shown_view(const Scene *scene)
{
    const Descent *game = scene->state, *before = scene->before;
    return mix(descent_pixels(before->view_y), descent_pixels(game->view_y), scene->blend);
}

/* Flips between two frames, `rate` times a second. */
static inline Sprite descent_frame(const Scene *scene, Sprite first, Sprite second, float rate)
{
    return (int)(scene->seconds * rate) % 2 == 0 ? first : second;
}

/* A chain's colour warms as it grows. */
static inline Colour descent_chain_colour(int32_t length)
{
    static const Colour heat[] = {WHITE, RGB(0xFFD35C), RGB(0xFF9A3C), RGB(0xFF6FB5), RGB(0x8CF0FF)};
    return colour_along(heat, COUNT_OF(heat), (float)(length - 1) / 16);
}
