/* Downward's picture and sound, in parts that game.c puts together. */
#pragma once

#include "engine/game.h"
#include "games/downward/downward.h"

#define DOWNWARD_ACCENT RGB(0x35D6C8)

/* The rock around the shaft, `depth` pixels down. */
void downward_draw_rock(int scenery, float depth);

/* The part of the shaft that is in sight, down to where the dark hides it. */
Rect downward_shaft(void);

/* What lies behind the play, in the shaft. */
void downward_draw_cave(int scenery, Rect shaft, float depth, float seconds);

/* What lies over the play: the timbers, the ceiling and the dark below. */
void downward_draw_frame(int scenery, float depth);

void downward_draw(const Scene *scene);
void downward_react(const void *state, Event event);

void downward_draw_cover(Rect rect, bool bare);
void downward_draw_map_ground(const MapWorld *world);
void downward_draw_map_motion(const MapWorld *world, float seconds);
void downward_draw_map_props(const MapWorld *world);
