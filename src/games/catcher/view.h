/* Catcher's picture and sound, in parts that game.c puts together. */
#pragma once

#include "engine/game.h"
#include "games/catcher/catcher.h"

#define CATCHER_ACCENT RGB(0xFF6FB5)

/* Each colour has a symbol of its own, on ball and bar alike. */
typedef struct {
    Sprite ball, bar;
    Colour colour;
} CatcherLook;

/* The five colours, then white. */
extern const CatcherLook catcher_looks[CATCHER_COLOURS + 1];

/* The night around the field, and the pane that dims it behind the play. */
void catcher_draw_night(int scenery, float seconds);

/* The cannon that serves a bar stands across the field from it. */
Vec catcher_cannon_place(int side);

void catcher_draw(const Scene *scene);
void catcher_react(const void *state, Event event);

/* What is printed on the key or the pad button that arms a bar. */
const char *catcher_key_name(int side);

void catcher_draw_cover(Rect rect, bool bare);
void catcher_draw_map_ground(const MapWorld *world);
void catcher_draw_map_motion(const MapWorld *world, float seconds);
void catcher_draw_map_props(const MapWorld *world);
