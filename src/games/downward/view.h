/* Downward's picture and sound, in parts that game.c puts together. */
#pragma once

#include "engine/game.h"
#include "games/downward/downward.h"

#define DOWNWARD_ACCENT RGB(0x35D6C8)

enum { RUN_FRAMES = 4, HURT_TICKS = 22 };

static const float MINER_SCALE = 0.88F, FEET = 29; /* the soles are that far below the sprite's middle */

/* A miner's sprites. */
typedef struct {
    Sprite idle, run, fall, hurt, tag;
} Outfit;

extern const Outfit downward_outfits[DOWNWARD_MINERS_MAX];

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
