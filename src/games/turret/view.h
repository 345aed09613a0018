/* Turret's picture and sound, in parts that game.c puts together. */
#pragma once

#include "engine/game.h"
#include "games/turret/turret.h"

#define TURRET_ACCENT RGB(0xFFB03B)
#define TURRET_CENTRE ((Vec){TURRET_FIELD / 2.0F, TURRET_FIELD / 2.0F})

typedef struct {
    Sprite sprite, step; /* its two walking frames */
    float scale;
    Colour colour; /* of its splinters */
} TurretLook;

extern const TurretLook turret_looks[TURRET_KIND_COUNT];

/* The ground, with the turret's place at (0, 0). A sandstorm lies on it beyond the radius `storm_from`, unless that
 * is 0. */
void turret_draw_terrain(int scenery, float storm_from, float seconds);

/* The colour of a sandstorm at its thickest. */
Colour turret_dust(int scenery);

/* A dashed line along the barrel, and a crosshair where the player points. */
void turret_draw_sight(const TurretGun *gun, float facing, float range, float opacity);

void turret_draw(const Scene *scene);
void turret_react(const void *state, Event event);
void turret_draw_overlay(const Scene *scene, const Overlay *overlay);

void turret_draw_cover(Rect rect, bool bare);
void turret_draw_map_ground(const MapWorld *world);
void turret_draw_map_motion(const MapWorld *world, float seconds);
void turret_draw_map_props(const MapWorld *world);
