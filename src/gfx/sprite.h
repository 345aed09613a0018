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
void sprite_fit(Sprite sprite, Rect rect, Colour tint);

/* A soft round light. It is meant for BLEND_ADD, but a dark one makes a shadow. */
void sprite_glow(Vec centre, float radius, Colour colour);

Vec sprite_size(Sprite sprite);

/* Which sheets the host has textures for, one bit each. Sprites of the others are left out. */
void sprite_set_ready(uint32_t sheet_bits);

/* Asks for sheets, as drawing a sprite of each would. */
void sprite_want(uint32_t sheet_bits);

/* The sheets asked for since the last call. */
uint32_t sprite_take_wanted(void);
