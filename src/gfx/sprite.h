/* Drawing the sprites of gfx/sheet.h. */
#pragma once

#include "gfx/draw.h"
#include "gfx/sheet.h"

/* What is left out, or zero, keeps the sprite as it was drawn. */
typedef struct {
    Sprite sprite;
    Vec at; /* its centre */
    float scale;
    Vec stretch; /* further factors across and down; a negative one mirrors */
    float angle; /* radians, clockwise */
    Colour tint;
} Placement;

/* DRAW_SPRITE(SPRITE_GLOW, centre, .scale = 2, .tint = colour) */
#define DRAW_SPRITE(...) sprite_draw(&(const Placement){__VA_ARGS__})
void sprite_draw(const Placement *placement);

/* Draws a sprite as large as fits in a rectangle. */
void sprite_fit(Sprite sprite, Rect rect, Colour tint) OFTEN_CALLED;

/* A soft round light. It is meant for BLEND_ADD, but a dark one makes a shadow. */
void sprite_glow(Vec centre, float radius, Colour colour) OFTEN_CALLED;

Vec sprite_size(Sprite sprite);

/* Has a sprite's sheet loaded ahead of its first use, such as a boss's while the stage before it is played. Call it
 * in each frame for as long as that holds. */
void sprite_prefetch(Sprite sprite);
