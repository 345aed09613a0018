/* Alien Landing's picture and sound, in parts that game.c puts together. */
#pragma once

#include "engine/game.h"
#include "games/aliens/aliens.h"

#define ALIENS_ACCENT RGB(0xA6F04A)

/* By AliensDropKind. */
extern const Sprite aliens_pickup_sprites[ALIENS_BOMB];

void aliens_draw_city(int scenery, float seconds);

void aliens_draw(const Scene *scene);
void aliens_react(const void *state, Event event);

void aliens_draw_cover(Rect rect, bool bare);
void aliens_draw_map_ground(const MapWorld *world);
void aliens_draw_map_motion(const MapWorld *world, float seconds);
void aliens_draw_map_props(const MapWorld *world);
